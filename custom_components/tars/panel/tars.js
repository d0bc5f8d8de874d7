var L5=Object.defineProperty;var l0=Object.getOwnPropertyDescriptor;var n=(M,H,C)=>()=>{if(C)throw C[0];try{return M&&(H=M(M=0)),H}catch(V){throw C=[V],V}};var M5=(M,H)=>{for(var C in H)L5(M,C,{get:H[C],enumerable:!0})};var p=(M,H,C,V)=>{for(var L=V>1?void 0:V?l0(H,C):H,r=M.length-1,e;r>=0;r--)(e=M[r])&&(L=(V?e(H,C,L):e(L))||L);return V&&L&&L5(H,C,L),L};var r5,e5,t5,i5,o5,a5,A5,d5,p5,m5,W1,n5,l5,v5,x5,s5,Z5,u5,S5,_1,c5,h5,I1,s1,O5,f5,g5,j=n(()=>{r5="M16 17V19H2V17S2 13 9 13 16 17 16 17M12.5 7.5A3.5 3.5 0 1 0 9 11A3.5 3.5 0 0 0 12.5 7.5M15.94 13A5.32 5.32 0 0 1 18 17V19H22V17S22 13.37 15.94 13M15 4A3.39 3.39 0 0 0 13.07 4.59A5 5 0 0 1 13.07 10.41A3.39 3.39 0 0 0 15 11A3.5 3.5 0 0 0 15 4Z",e5="M12,20A7,7 0 0,1 5,13A7,7 0 0,1 12,6A7,7 0 0,1 19,13A7,7 0 0,1 12,20M12,4A9,9 0 0,0 3,13A9,9 0 0,0 12,22A9,9 0 0,0 21,13A9,9 0 0,0 12,4M12.5,8H11V14L15.75,16.85L16.5,15.62L12.5,13.25V8M7.88,3.39L6.6,1.86L2,5.71L3.29,7.24L7.88,3.39M22,5.72L17.4,1.86L16.11,3.39L20.71,7.25L22,5.72Z",t5="M13,13H11V7H13M13,17H11V15H13M12,2A10,10 0 0,0 2,12A10,10 0 0,0 12,22A10,10 0 0,0 22,12A10,10 0 0,0 12,2Z",i5="M21,19V20H3V19L5,17V11C5,7.9 7.03,5.17 10,4.29C10,4.19 10,4.1 10,4A2,2 0 0,1 12,2A2,2 0 0,1 14,4C14,4.1 14,4.19 14,4.29C16.97,5.17 19,7.9 19,11V17L21,19M14,21A2,2 0 0,1 12,23A2,2 0 0,1 10,21",o5="M10 21H14C14 22.1 13.1 23 12 23S10 22.1 10 21M21 19V20H3V19L5 17V11C5 7.9 7 5.2 10 4.3V4C10 2.9 10.9 2 12 2S14 2.9 14 4V4.3C17 5.2 19 7.9 19 11V17L21 19M17 11C17 8.2 14.8 6 12 6S7 8.2 7 11V18H17V11Z",a5="M21.33,12.91C21.42,14.46 20.71,15.95 19.44,16.86L20.21,18.35C20.44,18.8 20.47,19.33 20.27,19.8C20.08,20.27 19.69,20.64 19.21,20.8L18.42,21.05C18.25,21.11 18.06,21.14 17.88,21.14C17.37,21.14 16.89,20.91 16.56,20.5L14.44,18C13.55,17.85 12.71,17.47 12,16.9C11.5,17.05 11,17.13 10.5,17.13C9.62,17.13 8.74,16.86 8,16.34C7.47,16.5 6.93,16.57 6.38,16.56C5.59,16.57 4.81,16.41 4.08,16.11C2.65,15.47 1.7,14.07 1.65,12.5C1.57,11.78 1.69,11.05 2,10.39C1.71,9.64 1.68,8.82 1.93,8.06C2.3,7.11 3,6.32 3.87,5.82C4.45,4.13 6.08,3 7.87,3.12C9.47,1.62 11.92,1.46 13.7,2.75C14.12,2.64 14.56,2.58 15,2.58C16.36,2.55 17.65,3.15 18.5,4.22C20.54,4.75 22,6.57 22.08,8.69C22.13,9.8 21.83,10.89 21.22,11.82C21.29,12.18 21.33,12.54 21.33,12.91M16.33,11.5C16.9,11.57 17.35,12 17.35,12.57A1,1 0 0,1 16.35,13.57H15.72C15.4,14.47 14.84,15.26 14.1,15.86C14.35,15.95 14.61,16 14.87,16.07C20,16 19.4,12.87 19.4,12.82C19.34,11.39 18.14,10.27 16.71,10.33A1,1 0 0,1 15.71,9.33A1,1 0 0,1 16.71,8.33C17.94,8.36 19.12,8.82 20.04,9.63C20.09,9.34 20.12,9.04 20.12,8.74C20.06,7.5 19.5,6.42 17.25,6.21C16,3.25 12.85,4.89 12.85,5.81V5.81C12.82,6.04 13.06,6.53 13.1,6.56A1,1 0 0,1 14.1,7.56C14.1,8.11 13.65,8.56 13.1,8.56V8.56C12.57,8.54 12.07,8.34 11.67,8C11.19,8.31 10.64,8.5 10.07,8.56V8.56C9.5,8.61 9.03,8.21 9,7.66C8.92,7.1 9.33,6.61 9.88,6.56C10.04,6.54 10.82,6.42 10.82,5.79V5.79C10.82,5.13 11.07,4.5 11.5,4C10.58,3.75 9.59,4.08 8.59,5.29C6.75,5 6,5.25 5.45,7.2C4.5,7.67 4,8 3.78,9C4.86,8.78 5.97,8.87 7,9.25C7.5,9.44 7.78,10 7.59,10.54C7.4,11.06 6.82,11.32 6.3,11.13C5.57,10.81 4.75,10.79 4,11.07C3.68,11.34 3.68,11.9 3.68,12.34C3.68,13.08 4.05,13.77 4.68,14.17C5.21,14.44 5.8,14.58 6.39,14.57C6.24,14.31 6.11,14.04 6,13.76C5.81,13.22 6.1,12.63 6.64,12.44C7.18,12.25 7.77,12.54 7.96,13.08C8.36,14.22 9.38,15 10.58,15.13C11.95,15.06 13.17,14.25 13.77,13C14,11.62 15.11,11.5 16.33,11.5M18.33,18.97L17.71,17.67L17,17.83L18,19.08L18.33,18.97M13.68,10.36C13.7,9.83 13.3,9.38 12.77,9.33C12.06,9.29 11.37,9.53 10.84,10C10.27,10.58 9.97,11.38 10,12.19A1,1 0 0,0 11,13.19C11.57,13.19 12,12.74 12,12.19C12,11.92 12.07,11.65 12.23,11.43C12.35,11.33 12.5,11.28 12.66,11.28C13.21,11.31 13.68,10.9 13.68,10.36Z",A5="M12,8H4A2,2 0 0,0 2,10V14A2,2 0 0,0 4,16H5V20A1,1 0 0,0 6,21H8A1,1 0 0,0 9,20V16H12L17,20V4L12,8M15,15.6L13,14H4V10H13L15,8.4V15.6M21.5,12C21.5,13.71 20.54,15.26 19,16V8C20.53,8.75 21.5,10.3 21.5,12Z",d5="M12 2C6.5 2 2 6.5 2 12S6.5 22 12 22 22 17.5 22 12 17.5 2 12 2M10 17L5 12L6.41 10.59L10 14.17L17.59 6.58L19 8L10 17Z",p5="M23 12L20.6 9.2L20.9 5.5L17.3 4.7L15.4 1.5L12 3L8.6 1.5L6.7 4.7L3.1 5.5L3.4 9.2L1 12L3.4 14.8L3.1 18.5L6.7 19.3L8.6 22.5L12 21L15.4 22.5L17.3 19.3L20.9 18.5L20.6 14.8L23 12M18.7 16.9L16 17.5L14.6 19.9L12 18.8L9.4 19.9L8 17.5L5.3 16.9L5.5 14.1L3.7 12L5.5 9.9L5.3 7.1L8 6.5L9.4 4.1L12 5.2L14.6 4.1L16 6.5L18.7 7.1L18.5 9.9L20.3 12L18.5 14.1L18.7 16.9M16.6 7.6L18 9L10 17L6 13L7.4 11.6L10 14.2L16.6 7.6Z",m5="M19,6.41L17.59,5L12,10.59L6.41,5L5,6.41L10.59,12L5,17.59L6.41,19L12,13.41L17.59,19L19,17.59L13.41,12L19,6.41Z",W1="M6,19A2,2 0 0,0 8,21H16A2,2 0 0,0 18,19V7H6V19M8,9H16V19H8V9M15.5,4L14.5,3H9.5L8.5,4H5V6H19V4H15.5Z",n5="M17,20C16.71,20 16.44,19.94 16.24,19.85C15.53,19.5 15.03,18.97 14.53,17.47C14,15.91 13.06,15.18 12.14,14.47C11.35,13.86 10.53,13.23 9.82,11.94C9.29,11 9,9.93 9,9C9,6.2 11.2,4 14,4C16.8,4 19,6.2 19,9H21C21,5.07 17.93,2 14,2C10.07,2 7,5.07 7,9C7,10.26 7.38,11.65 8.07,12.9C9,14.55 10.05,15.38 10.92,16.05C11.73,16.67 12.31,17.12 12.63,18.1C13.23,19.92 14,20.94 15.36,21.65C15.87,21.88 16.43,22 17,22A4,4 0 0,0 21,18H19A2,2 0 0,1 17,20M7.64,2.64L6.22,1.22C4.23,3.21 3,5.96 3,9C3,12.04 4.23,14.79 6.22,16.78L7.63,15.37C6,13.74 5,11.5 5,9C5,6.5 6,4.26 7.64,2.64M11.5,9A2.5,2.5 0 0,0 14,11.5A2.5,2.5 0 0,0 16.5,9A2.5,2.5 0 0,0 14,6.5A2.5,2.5 0 0,0 11.5,9Z",l5="M17,12V3A1,1 0 0,0 16,2H3A1,1 0 0,0 2,3V17L6,13H16A1,1 0 0,0 17,12M21,6H19V15H6V17A1,1 0 0,0 7,18H18L22,22V7A1,1 0 0,0 21,6Z",v5="M5,5H10V7H7V10H5V5M14,5H19V10H17V7H14V5M17,14H19V19H14V17H17V14M10,17V19H5V14H7V17H10Z",x5="M14,14H19V16H16V19H14V14M5,14H10V19H8V16H5V14M8,5H10V10H5V8H8V5M19,8V10H14V5H16V8H19Z",s5="M7.5,4A5.5,5.5 0 0,0 2,9.5C2,10 2.09,10.5 2.22,11H6.3L7.57,7.63C7.87,6.83 9.05,6.75 9.43,7.63L11.5,13L12.09,11.58C12.22,11.25 12.57,11 13,11H21.78C21.91,10.5 22,10 22,9.5A5.5,5.5 0 0,0 16.5,4C14.64,4 13,4.93 12,6.34C11,4.93 9.36,4 7.5,4V4M3,12.5A1,1 0 0,0 2,13.5A1,1 0 0,0 3,14.5H5.44L11,20C12,20.9 12,20.9 13,20L18.56,14.5H21A1,1 0 0,0 22,13.5A1,1 0 0,0 21,12.5H13.4L12.47,14.8C12.07,15.81 10.92,15.67 10.55,14.83L8.5,9.5L7.54,11.83C7.39,12.21 7.05,12.5 6.6,12.5H3Z",Z5="M16.5 16.25L19.36 17.94L18.61 19.16L15 17V12H16.5V16.25M23 16C23 19.87 19.87 23 16 23C13.62 23 11.53 21.81 10.26 20H4V12H1L11 3L18 9.29C20.89 10.15 23 12.83 23 16M9.29 18C9.11 17.37 9 16.7 9 16C9 12.54 11.5 9.68 14.8 9.11L11 5.69L6 10.19V18H9.29M21 16C21 13.24 18.76 11 16 11S11 13.24 11 16 13.24 21 16 21 21 18.76 21 16Z",u5="M3,6H21V8H3V6M3,11H21V13H3V11M3,16H21V18H3V16Z",S5="M20 2H4C2.9 2 2 2.9 2 4V22L6 18H20C21.1 18 22 17.1 22 16V4C22 2.9 21.1 2 20 2M20 16H5.2L4 17.2V4H20V16Z",_1="M12,2A3,3 0 0,1 15,5V11A3,3 0 0,1 12,14A3,3 0 0,1 9,11V5A3,3 0 0,1 12,2M19,11C19,14.53 16.39,17.44 13,17.93V21H11V17.93C7.61,17.44 5,14.53 5,11H7A5,5 0 0,0 12,16A5,5 0 0,0 17,11H19Z",c5="M14,10H19.5L14,4.5V10M5,3H15L21,9V19A2,2 0 0,1 19,21H5C3.89,21 3,20.1 3,19V5C3,3.89 3.89,3 5,3M5,12V14H19V12H5M5,16V18H14V16H5Z",h5="M14,19H18V5H14M6,19H10V5H6V19Z",I1="M14.06,9L15,9.94L5.92,19H5V18.08L14.06,9M17.66,3C17.41,3 17.15,3.1 16.96,3.29L15.13,5.12L18.88,8.87L20.71,7.04C21.1,6.65 21.1,6 20.71,5.63L18.37,3.29C18.17,3.09 17.92,3 17.66,3M14.06,6.19L3,17.25V21H6.75L17.81,9.94L14.06,6.19Z",s1="M8,5.14V19.14L19,12.14L8,5.14Z",O5="M2,21L23,12L2,3V10L17,12L2,14V21Z",f5="M18,18H6V6H18V18Z",g5="M6,2H18V8H18V8L14,12L18,16V16H18V22H6V16H6V16L10,12L6,8V8H6V2M16,16.5L12,12.5L8,16.5V20H16V16.5M12,11.5L16,7.5V4H8V7.5L12,11.5M10,6H14V6.75L12,8.75L10,6.75V6Z"});var U1,G1,n2,k5,k1,w5,Z,y5,l2,v2=n(()=>{U1=globalThis,G1=U1.ShadowRoot&&(U1.ShadyCSS===void 0||U1.ShadyCSS.nativeShadow)&&"adoptedStyleSheets"in Document.prototype&&"replace"in CSSStyleSheet.prototype,n2=Symbol(),k5=new WeakMap,k1=class{constructor(H,C,V){if(this._$cssResult$=!0,V!==n2)throw Error("CSSResult is not constructable. Use `unsafeCSS` or `css` instead.");this.cssText=H,this.t=C}get styleSheet(){let H=this.o,C=this.t;if(G1&&H===void 0){let V=C!==void 0&&C.length===1;V&&(H=k5.get(C)),H===void 0&&((this.o=H=new CSSStyleSheet).replaceSync(this.cssText),V&&k5.set(C,H))}return H}toString(){return this.cssText}},w5=M=>new k1(typeof M=="string"?M:M+"",void 0,n2),Z=(M,...H)=>{let C=M.length===1?M[0]:H.reduce((V,L,r)=>V+(e=>{if(e._$cssResult$===!0)return e.cssText;if(typeof e=="number")return e;throw Error("Value passed to 'css' function must be a 'css' function result: "+e+". Use 'unsafeCSS' to pass non-literal values, but take care to ensure page security.")})(L)+M[r+1],M[0]);return new k1(C,M,n2)},y5=(M,H)=>{if(G1)M.adoptedStyleSheets=H.map(C=>C instanceof CSSStyleSheet?C:C.styleSheet);else for(let C of H){let V=document.createElement("style"),L=U1.litNonce;L!==void 0&&V.setAttribute("nonce",L),V.textContent=C.cssText,M.appendChild(V)}},l2=G1?M=>M:M=>M instanceof CSSStyleSheet?(H=>{let C="";for(let V of H.cssRules)C+=V.cssText;return w5(C)})(M):M});var v0,x0,s0,Z0,u0,S0,Q1,b5,c0,h0,w1,y1,z1,B5,I,b1=n(()=>{v2();v2();({is:v0,defineProperty:x0,getOwnPropertyDescriptor:s0,getOwnPropertyNames:Z0,getOwnPropertySymbols:u0,getPrototypeOf:S0}=Object),Q1=globalThis,b5=Q1.trustedTypes,c0=b5?b5.emptyScript:"",h0=Q1.reactiveElementPolyfillSupport,w1=(M,H)=>M,y1={toAttribute(M,H){switch(H){case Boolean:M=M?c0:null;break;case Object:case Array:M=M==null?M:JSON.stringify(M)}return M},fromAttribute(M,H){let C=M;switch(H){case Boolean:C=M!==null;break;case Number:C=M===null?null:Number(M);break;case Object:case Array:try{C=JSON.parse(M)}catch{C=null}}return C}},z1=(M,H)=>!v0(M,H),B5={attribute:!0,type:String,converter:y1,reflect:!1,useDefault:!1,hasChanged:z1};Symbol.metadata??=Symbol("metadata"),Q1.litPropertyMetadata??=new WeakMap;I=class extends HTMLElement{static addInitializer(H){this._$Ei(),(this.l??=[]).push(H)}static get observedAttributes(){return this.finalize(),this._$Eh&&[...this._$Eh.keys()]}static createProperty(H,C=B5){if(C.state&&(C.attribute=!1),this._$Ei(),this.prototype.hasOwnProperty(H)&&((C=Object.create(C)).wrapped=!0),this.elementProperties.set(H,C),!C.noAccessor){let V=Symbol(),L=this.getPropertyDescriptor(H,V,C);L!==void 0&&x0(this.prototype,H,L)}}static getPropertyDescriptor(H,C,V){let{get:L,set:r}=s0(this.prototype,H)??{get(){return this[C]},set(e){this[C]=e}};return{get:L,set(e){let i=L?.call(this);r?.call(this,e),this.requestUpdate(H,i,V)},configurable:!0,enumerable:!0}}static getPropertyOptions(H){return this.elementProperties.get(H)??B5}static _$Ei(){if(this.hasOwnProperty(w1("elementProperties")))return;let H=S0(this);H.finalize(),H.l!==void 0&&(this.l=[...H.l]),this.elementProperties=new Map(H.elementProperties)}static finalize(){if(this.hasOwnProperty(w1("finalized")))return;if(this.finalized=!0,this._$Ei(),this.hasOwnProperty(w1("properties"))){let C=this.properties,V=[...Z0(C),...u0(C)];for(let L of V)this.createProperty(L,C[L])}let H=this[Symbol.metadata];if(H!==null){let C=litPropertyMetadata.get(H);if(C!==void 0)for(let[V,L]of C)this.elementProperties.set(V,L)}this._$Eh=new Map;for(let[C,V]of this.elementProperties){let L=this._$Eu(C,V);L!==void 0&&this._$Eh.set(L,C)}this.elementStyles=this.finalizeStyles(this.styles)}static finalizeStyles(H){let C=[];if(Array.isArray(H)){let V=new Set(H.flat(1/0).reverse());for(let L of V)C.unshift(l2(L))}else H!==void 0&&C.push(l2(H));return C}static _$Eu(H,C){let V=C.attribute;return V===!1?void 0:typeof V=="string"?V:typeof H=="string"?H.toLowerCase():void 0}constructor(){super(),this._$Ep=void 0,this.isUpdatePending=!1,this.hasUpdated=!1,this._$Em=null,this._$Ev()}_$Ev(){this._$ES=new Promise(H=>this.enableUpdating=H),this._$AL=new Map,this._$E_(),this.requestUpdate(),this.constructor.l?.forEach(H=>H(this))}addController(H){(this._$EO??=new Set).add(H),this.renderRoot!==void 0&&this.isConnected&&H.hostConnected?.()}removeController(H){this._$EO?.delete(H)}_$E_(){let H=new Map,C=this.constructor.elementProperties;for(let V of C.keys())this.hasOwnProperty(V)&&(H.set(V,this[V]),delete this[V]);H.size>0&&(this._$Ep=H)}createRenderRoot(){let H=this.shadowRoot??this.attachShadow(this.constructor.shadowRootOptions);return y5(H,this.constructor.elementStyles),H}connectedCallback(){this.renderRoot??=this.createRenderRoot(),this.enableUpdating(!0),this._$EO?.forEach(H=>H.hostConnected?.())}enableUpdating(H){}disconnectedCallback(){this._$EO?.forEach(H=>H.hostDisconnected?.())}attributeChangedCallback(H,C,V){this._$AK(H,V)}_$ET(H,C){let V=this.constructor.elementProperties.get(H),L=this.constructor._$Eu(H,V);if(L!==void 0&&V.reflect===!0){let r=(V.converter?.toAttribute!==void 0?V.converter:y1).toAttribute(C,V.type);this._$Em=H,r==null?this.removeAttribute(L):this.setAttribute(L,r),this._$Em=null}}_$AK(H,C){let V=this.constructor,L=V._$Eh.get(H);if(L!==void 0&&this._$Em!==L){let r=V.getPropertyOptions(L),e=typeof r.converter=="function"?{fromAttribute:r.converter}:r.converter?.fromAttribute!==void 0?r.converter:y1;this._$Em=L;let i=e.fromAttribute(C,r.type);this[L]=i??this._$Ej?.get(L)??i,this._$Em=null}}requestUpdate(H,C,V,L=!1,r){if(H!==void 0){let e=this.constructor;if(L===!1&&(r=this[H]),V??=e.getPropertyOptions(H),!((V.hasChanged??z1)(r,C)||V.useDefault&&V.reflect&&r===this._$Ej?.get(H)&&!this.hasAttribute(e._$Eu(H,V))))return;this.C(H,C,V)}this.isUpdatePending===!1&&(this._$ES=this._$EP())}C(H,C,{useDefault:V,reflect:L,wrapped:r},e){V&&!(this._$Ej??=new Map).has(H)&&(this._$Ej.set(H,e??C??this[H]),r!==!0||e!==void 0)||(this._$AL.has(H)||(this.hasUpdated||V||(C=void 0),this._$AL.set(H,C)),L===!0&&this._$Em!==H&&(this._$Eq??=new Set).add(H))}async _$EP(){this.isUpdatePending=!0;try{await this._$ES}catch(C){Promise.reject(C)}let H=this.scheduleUpdate();return H!=null&&await H,!this.isUpdatePending}scheduleUpdate(){return this.performUpdate()}performUpdate(){if(!this.isUpdatePending)return;if(!this.hasUpdated){if(this.renderRoot??=this.createRenderRoot(),this._$Ep){for(let[L,r]of this._$Ep)this[L]=r;this._$Ep=void 0}let V=this.constructor.elementProperties;if(V.size>0)for(let[L,r]of V){let{wrapped:e}=r,i=this[L];e!==!0||this._$AL.has(L)||i===void 0||this.C(L,void 0,r,i)}}let H=!1,C=this._$AL;try{H=this.shouldUpdate(C),H?(this.willUpdate(C),this._$EO?.forEach(V=>V.hostUpdate?.()),this.update(C)):this._$EM()}catch(V){throw H=!1,this._$EM(),V}H&&this._$AE(C)}willUpdate(H){}_$AE(H){this._$EO?.forEach(C=>C.hostUpdated?.()),this.hasUpdated||(this.hasUpdated=!0,this.firstUpdated(H)),this.updated(H)}_$EM(){this._$AL=new Map,this.isUpdatePending=!1}get updateComplete(){return this.getUpdateComplete()}getUpdateComplete(){return this._$ES}shouldUpdate(H){return!0}update(H){this._$Eq&&=this._$Eq.forEach(C=>this._$ET(C,this[C])),this._$EM()}updated(H){}firstUpdated(H){}};I.elementStyles=[],I.shadowRootOptions={mode:"open"},I[w1("elementProperties")]=new Map,I[w1("finalized")]=new Map,h0?.({ReactiveElement:I}),(Q1.reactiveElementVersions??=[]).push("2.1.2")});function I5(M,H){if(!S2(M)||!M.hasOwnProperty("raw"))throw Error("invalid template strings array");return T5!==void 0?T5.createHTML(H):H}function t1(M,H,C=M,V){if(H===G)return H;let L=V!==void 0?C._$Co?.[V]:C._$Cl,r=T1(H)?void 0:H._$litDirective$;return L?.constructor!==r&&(L?._$AO?.(!1),r===void 0?L=void 0:(L=new r(M),L._$AT(M,C,V)),V!==void 0?(C._$Co??=[])[V]=L:C._$Cl=L),L!==void 0&&(H=t1(M,L._$AS(M,H.values),L,V)),H}var s2,P5,K1,T5,Z2,U,u2,O0,e1,P1,T1,S2,N5,x2,B1,R5,F5,M1,E5,$5,W5,c2,o,u1,_5,G,A,D5,r1,U5,R1,q1,Z1,i1,j1,Y1,X1,J1,G5,f0,Q5,o1=n(()=>{s2=globalThis,P5=M=>M,K1=s2.trustedTypes,T5=K1?K1.createPolicy("lit-html",{createHTML:M=>M}):void 0,Z2="$lit$",U=`lit$${Math.random().toFixed(9).slice(2)}$`,u2="?"+U,O0=`<${u2}>`,e1=document,P1=()=>e1.createComment(""),T1=M=>M===null||typeof M!="object"&&typeof M!="function",S2=Array.isArray,N5=M=>S2(M)||typeof M?.[Symbol.iterator]=="function",x2=`[ 	
\f\r]`,B1=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,R5=/-->/g,F5=/>/g,M1=RegExp(`>|${x2}(?:([^\\s"'>=/]+)(${x2}*=${x2}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),E5=/'/g,$5=/"/g,W5=/^(?:script|style|textarea|title)$/i,c2=M=>(H,...C)=>({_$litType$:M,strings:H,values:C}),o=c2(1),u1=c2(2),_5=c2(3),G=Symbol.for("lit-noChange"),A=Symbol.for("lit-nothing"),D5=new WeakMap,r1=e1.createTreeWalker(e1,129);U5=(M,H)=>{let C=M.length-1,V=[],L,r=H===2?"<svg>":H===3?"<math>":"",e=B1;for(let i=0;i<C;i++){let t=M[i],a,m,d=-1,l=0;for(;l<t.length&&(e.lastIndex=l,m=e.exec(t),m!==null);)l=e.lastIndex,e===B1?m[1]==="!--"?e=R5:m[1]!==void 0?e=F5:m[2]!==void 0?(W5.test(m[2])&&(L=RegExp("</"+m[2],"g")),e=M1):m[3]!==void 0&&(e=M1):e===M1?m[0]===">"?(e=L??B1,d=-1):m[1]===void 0?d=-2:(d=e.lastIndex-m[2].length,a=m[1],e=m[3]===void 0?M1:m[3]==='"'?$5:E5):e===$5||e===E5?e=M1:e===R5||e===F5?e=B1:(e=M1,L=void 0);let v=e===M1&&M[i+1].startsWith("/>")?" ":"";r+=e===B1?t+O0:d>=0?(V.push(a),t.slice(0,d)+Z2+t.slice(d)+U+v):t+U+(d===-2?i:v)}return[I5(M,r+(M[C]||"<?>")+(H===2?"</svg>":H===3?"</math>":"")),V]},R1=class M{constructor({strings:H,_$litType$:C},V){let L;this.parts=[];let r=0,e=0,i=H.length-1,t=this.parts,[a,m]=U5(H,C);if(this.el=M.createElement(a,V),r1.currentNode=this.el.content,C===2||C===3){let d=this.el.content.firstChild;d.replaceWith(...d.childNodes)}for(;(L=r1.nextNode())!==null&&t.length<i;){if(L.nodeType===1){if(L.hasAttributes())for(let d of L.getAttributeNames())if(d.endsWith(Z2)){let l=m[e++],v=L.getAttribute(d).split(U),S=/([.?@])?(.*)/.exec(l);t.push({type:1,index:r,name:S[2],strings:v,ctor:S[1]==="."?j1:S[1]==="?"?Y1:S[1]==="@"?X1:i1}),L.removeAttribute(d)}else d.startsWith(U)&&(t.push({type:6,index:r}),L.removeAttribute(d));if(W5.test(L.tagName)){let d=L.textContent.split(U),l=d.length-1;if(l>0){L.textContent=K1?K1.emptyScript:"";for(let v=0;v<l;v++)L.append(d[v],P1()),r1.nextNode(),t.push({type:2,index:++r});L.append(d[l],P1())}}}else if(L.nodeType===8)if(L.data===u2)t.push({type:2,index:r});else{let d=-1;for(;(d=L.data.indexOf(U,d+1))!==-1;)t.push({type:7,index:r}),d+=U.length-1}r++}}static createElement(H,C){let V=e1.createElement("template");return V.innerHTML=H,V}};q1=class{constructor(H,C){this._$AV=[],this._$AN=void 0,this._$AD=H,this._$AM=C}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(H){let{el:{content:C},parts:V}=this._$AD,L=(H?.creationScope??e1).importNode(C,!0);r1.currentNode=L;let r=r1.nextNode(),e=0,i=0,t=V[0];for(;t!==void 0;){if(e===t.index){let a;t.type===2?a=new Z1(r,r.nextSibling,this,H):t.type===1?a=new t.ctor(r,t.name,t.strings,this,H):t.type===6&&(a=new J1(r,this,H)),this._$AV.push(a),t=V[++i]}e!==t?.index&&(r=r1.nextNode(),e++)}return r1.currentNode=e1,L}p(H){let C=0;for(let V of this._$AV)V!==void 0&&(V.strings!==void 0?(V._$AI(H,V,C),C+=V.strings.length-2):V._$AI(H[C])),C++}},Z1=class M{get _$AU(){return this._$AM?._$AU??this._$Cv}constructor(H,C,V,L){this.type=2,this._$AH=A,this._$AN=void 0,this._$AA=H,this._$AB=C,this._$AM=V,this.options=L,this._$Cv=L?.isConnected??!0}get parentNode(){let H=this._$AA.parentNode,C=this._$AM;return C!==void 0&&H?.nodeType===11&&(H=C.parentNode),H}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(H,C=this){H=t1(this,H,C),T1(H)?H===A||H==null||H===""?(this._$AH!==A&&this._$AR(),this._$AH=A):H!==this._$AH&&H!==G&&this._(H):H._$litType$!==void 0?this.$(H):H.nodeType!==void 0?this.T(H):N5(H)?this.k(H):this._(H)}O(H){return this._$AA.parentNode.insertBefore(H,this._$AB)}T(H){this._$AH!==H&&(this._$AR(),this._$AH=this.O(H))}_(H){this._$AH!==A&&T1(this._$AH)?this._$AA.nextSibling.data=H:this.T(e1.createTextNode(H)),this._$AH=H}$(H){let{values:C,_$litType$:V}=H,L=typeof V=="number"?this._$AC(H):(V.el===void 0&&(V.el=R1.createElement(I5(V.h,V.h[0]),this.options)),V);if(this._$AH?._$AD===L)this._$AH.p(C);else{let r=new q1(L,this),e=r.u(this.options);r.p(C),this.T(e),this._$AH=r}}_$AC(H){let C=D5.get(H.strings);return C===void 0&&D5.set(H.strings,C=new R1(H)),C}k(H){S2(this._$AH)||(this._$AH=[],this._$AR());let C=this._$AH,V,L=0;for(let r of H)L===C.length?C.push(V=new M(this.O(P1()),this.O(P1()),this,this.options)):V=C[L],V._$AI(r),L++;L<C.length&&(this._$AR(V&&V._$AB.nextSibling,L),C.length=L)}_$AR(H=this._$AA.nextSibling,C){for(this._$AP?.(!1,!0,C);H!==this._$AB;){let V=P5(H).nextSibling;P5(H).remove(),H=V}}setConnected(H){this._$AM===void 0&&(this._$Cv=H,this._$AP?.(H))}},i1=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(H,C,V,L,r){this.type=1,this._$AH=A,this._$AN=void 0,this.element=H,this.name=C,this._$AM=L,this.options=r,V.length>2||V[0]!==""||V[1]!==""?(this._$AH=Array(V.length-1).fill(new String),this.strings=V):this._$AH=A}_$AI(H,C=this,V,L){let r=this.strings,e=!1;if(r===void 0)H=t1(this,H,C,0),e=!T1(H)||H!==this._$AH&&H!==G,e&&(this._$AH=H);else{let i=H,t,a;for(H=r[0],t=0;t<r.length-1;t++)a=t1(this,i[V+t],C,t),a===G&&(a=this._$AH[t]),e||=!T1(a)||a!==this._$AH[t],a===A?H=A:H!==A&&(H+=(a??"")+r[t+1]),this._$AH[t]=a}e&&!L&&this.j(H)}j(H){H===A?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,H??"")}},j1=class extends i1{constructor(){super(...arguments),this.type=3}j(H){this.element[this.name]=H===A?void 0:H}},Y1=class extends i1{constructor(){super(...arguments),this.type=4}j(H){this.element.toggleAttribute(this.name,!!H&&H!==A)}},X1=class extends i1{constructor(H,C,V,L,r){super(H,C,V,L,r),this.type=5}_$AI(H,C=this){if((H=t1(this,H,C,0)??A)===G)return;let V=this._$AH,L=H===A&&V!==A||H.capture!==V.capture||H.once!==V.once||H.passive!==V.passive,r=H!==A&&(V===A||L);L&&this.element.removeEventListener(this.name,this,V),r&&this.element.addEventListener(this.name,this,H),this._$AH=H}handleEvent(H){typeof this._$AH=="function"?this._$AH.call(this.options?.host??this.element,H):this._$AH.handleEvent(H)}},J1=class{constructor(H,C,V){this.element=H,this.type=6,this._$AN=void 0,this._$AM=C,this.options=V}get _$AU(){return this._$AM._$AU}_$AI(H){t1(this,H)}},G5={M:Z2,P:U,A:u2,C:1,L:U5,R:q1,D:N5,V:t1,I:Z1,H:i1,N:Y1,U:X1,B:j1,F:J1},f0=s2.litHtmlPolyfillSupport;f0?.(R1,Z1),(s2.litHtmlVersions??=[]).push("3.3.3");Q5=(M,H,C)=>{let V=C?.renderBefore??H,L=V._$litPart$;if(L===void 0){let r=C?.renderBefore??null;V._$litPart$=L=new Z1(H.insertBefore(P1(),r),r,void 0,C??{})}return L._$AI(M),L}});var h2,T,g0,z5=n(()=>{b1();b1();o1();o1();h2=globalThis,T=class extends I{constructor(){super(...arguments),this.renderOptions={host:this},this._$Do=void 0}createRenderRoot(){let H=super.createRenderRoot();return this.renderOptions.renderBefore??=H.firstChild,H}update(H){let C=this.render();this.hasUpdated||(this.renderOptions.isConnected=this.isConnected),super.update(H),this._$Do=Q5(C,this.renderRoot,this.renderOptions)}connectedCallback(){super.connectedCallback(),this._$Do?.setConnected(!0)}disconnectedCallback(){super.disconnectedCallback(),this._$Do?.setConnected(!1)}render(){return G}};T._$litElement$=!0,T.finalized=!0,h2.litElementHydrateSupport?.({LitElement:T});g0=h2.litElementPolyfillSupport;g0?.({LitElement:T});(h2.litElementVersions??=[]).push("4.2.2")});var K5=n(()=>{});var f=n(()=>{b1();o1();z5();K5()});var x,q5=n(()=>{x=M=>(H,C)=>{C!==void 0?C.addInitializer(()=>{customElements.define(M,H)}):customElements.define(M,H)}});function h(M){return(H,C)=>typeof C=="object"?w0(M,H,C):((V,L,r)=>{let e=L.hasOwnProperty(r);return L.constructor.createProperty(r,V),e?Object.getOwnPropertyDescriptor(L,r):void 0})(M,H,C)}var k0,w0,O2=n(()=>{b1();k0={attribute:!0,type:String,converter:y1,reflect:!1,hasChanged:z1},w0=(M=k0,H,C)=>{let{kind:V,metadata:L}=C,r=globalThis.litPropertyMetadata.get(L);if(r===void 0&&globalThis.litPropertyMetadata.set(L,r=new Map),V==="setter"&&((M=Object.create(M)).wrapped=!0),r.set(C.name,M),V==="accessor"){let{name:e}=C;return{set(i){let t=H.get.call(this);H.set.call(this,i),this.requestUpdate(e,t,M,!0,i)},init(i){return i!==void 0&&this.C(e,void 0,M,i),i}}}if(V==="setter"){let{name:e}=C;return function(i){let t=this[e];H.call(this,i),this.requestUpdate(e,t,M,!0,i)}}throw Error("Unsupported decorator location: "+V)}});function u(M){return h({...M,state:!0,attribute:!1})}var j5=n(()=>{O2();});var Y5=n(()=>{});var a1,S1=n(()=>{a1=(M,H,C)=>(C.configurable=!0,C.enumerable=!0,Reflect.decorate&&typeof H!="object"&&Object.defineProperty(M,H,C),C)});function C2(M,H){return(C,V,L)=>{let r=e=>e.renderRoot?.querySelector(M)??null;if(H){let{get:e,set:i}=typeof V=="object"?C:L??(()=>{let t=Symbol();return{get(){return this[t]},set(a){this[t]=a}}})();return a1(C,V,{get(){let t=e.call(this);return t===void 0&&(t=r(this),(t!==null||this.hasUpdated)&&i.call(this,t)),t}})}return a1(C,V,{get(){return r(this)}})}}var X5=n(()=>{S1();});var J5=n(()=>{S1();});var C3=n(()=>{S1();});var H3=n(()=>{S1();});var V3=n(()=>{S1();});var w=n(()=>{q5();O2();j5();Y5();X5();J5();C3();H3();V3()});var M3,y0,Q,L3,f2,r3,s4,Z4,e3=n(()=>{o1();M3=Symbol.for(""),y0=M=>{if(M?.r===M3)return M?._$litStatic$},Q=(M,...H)=>({_$litStatic$:H.reduce((C,V,L)=>C+(r=>{if(r._$litStatic$!==void 0)return r._$litStatic$;throw Error(`Value passed to 'literal' function must be a 'literal' result: ${r}. Use 'unsafeStatic' to pass non-literal values, but
            take care to ensure page security.`)})(V)+M[L+1],M[0]),r:M3}),L3=new Map,f2=M=>(H,...C)=>{let V=C.length,L,r,e=[],i=[],t,a=0,m=!1;for(;a<V;){for(t=H[a];a<V&&(r=C[a],(L=y0(r))!==void 0);)t+=L+H[++a],m=!0;a!==V&&i.push(r),e.push(t),a++}if(a===V&&e.push(H[V]),m){let d=e.join("$$lit$$");(H=L3.get(d))===void 0&&(e.raw=e,L3.set(d,H=e)),C=i}return M(H,...C)},r3=f2(o),s4=f2(u1),Z4=f2(_5)});var t3=n(()=>{e3()});var i3,o3,H2,a3=n(()=>{i3={ATTRIBUTE:1,CHILD:2,PROPERTY:3,BOOLEAN_ATTRIBUTE:4,EVENT:5,ELEMENT:6},o3=M=>(...H)=>({_$litDirective$:M,values:H}),H2=class{constructor(H){}get _$AU(){return this._$AM._$AU}_$AT(H,C,V){this._$Ct=H,this._$AM=C,this._$Ci=V}_$AS(H,C){return this.update(H,C)}update(H,C){return this.render(...C)}}});var b0,A3,d3,c1,Y,B0,p3,m3,V2,n3=n(()=>{o1();({I:b0}=G5),A3=M=>M,d3=()=>document.createComment(""),c1=(M,H,C)=>{let V=M._$AA.parentNode,L=H===void 0?M._$AB:H._$AA;if(C===void 0){let r=V.insertBefore(d3(),L),e=V.insertBefore(d3(),L);C=new b0(r,e,M,M.options)}else{let r=C._$AB.nextSibling,e=C._$AM,i=e!==M;if(i){let t;C._$AQ?.(M),C._$AM=M,C._$AP!==void 0&&(t=M._$AU)!==e._$AU&&C._$AP(t)}if(r!==L||i){let t=C._$AA;for(;t!==r;){let a=A3(t).nextSibling;A3(V).insertBefore(t,L),t=a}}}return C},Y=(M,H,C=M)=>(M._$AI(H,C),M),B0={},p3=(M,H=B0)=>M._$AH=H,m3=M=>M._$AH,V2=M=>{M._$AR(),M._$AA.remove()}});var l3,R,v3=n(()=>{o1();a3();n3();l3=(M,H,C)=>{let V=new Map;for(let L=H;L<=C;L++)V.set(M[L],L);return V},R=o3(class extends H2{constructor(M){if(super(M),M.type!==i3.CHILD)throw Error("repeat() can only be used in text expressions")}dt(M,H,C){let V;C===void 0?C=H:H!==void 0&&(V=H);let L=[],r=[],e=0;for(let i of M)L[e]=V?V(i,e):e,r[e]=C(i,e),e++;return{values:r,keys:L}}render(M,H,C){return this.dt(M,H,C).values}update(M,[H,C,V]){let L=m3(M),{values:r,keys:e}=this.dt(H,C,V);if(!Array.isArray(L))return this.ut=e,r;let i=this.ut??=[],t=[],a,m,d=0,l=L.length-1,v=0,S=r.length-1;for(;d<=l&&v<=S;)if(L[d]===null)d++;else if(L[l]===null)l--;else if(i[d]===e[v])t[v]=Y(L[d],r[v]),d++,v++;else if(i[l]===e[S])t[S]=Y(L[l],r[S]),l--,S--;else if(i[d]===e[S])t[S]=Y(L[d],r[S]),c1(M,t[S+1],L[d]),d++,S--;else if(i[l]===e[v])t[v]=Y(L[l],r[v]),c1(M,L[d],L[l]),l--,v++;else if(a===void 0&&(a=l3(e,v,S),m=l3(i,d,l)),a.has(i[d]))if(a.has(i[l])){let k=m.get(e[v]),q=k!==void 0?L[k]:null;if(q===null){let L1=c1(M,L[d]);Y(L1,r[v]),t[v]=L1}else t[v]=Y(q,r[v]),c1(M,L[d],q),L[k]=null;v++}else V2(L[l]),l--;else V2(L[d]),d++;for(;v<=S;){let k=c1(M,t[S+1]);Y(k,r[v]),t[v++]=k}for(;d<=l;){let k=L[d++];k!==null&&V2(k)}return this.ut=e,p3(M,t),G}})});var A1=n(()=>{v3()});var O,E=n(()=>{"use strict";f();O=Z`
  :host {
    display: block;
    color: var(--primary-text-color);
    --accent: color-mix(in srgb, var(--primary-color) 62%, var(--primary-text-color));
    --bad: color-mix(in srgb, var(--error-color) 68%, var(--primary-text-color));
    --good: color-mix(in srgb, var(--success-color) 62%, var(--primary-text-color));
    --soft: color-mix(in srgb, var(--secondary-text-color) 75%, var(--primary-text-color));
    --surface: var(--ha-card-background, var(--card-background-color));
    --wash: color-mix(in srgb, var(--primary-text-color) 6%, transparent);
  }
  * {
    box-sizing: border-box;
    min-width: 0;
  }
  h2,
  h3,
  p,
  ul,
  dl,
  dd {
    margin: 0;
    padding: 0;
    overflow-wrap: anywhere;
  }
  h2 {
    font-size: 1.15rem;
    font-weight: 500;
  }
  h3 {
    font-size: 1rem;
    font-weight: 500;
  }
  ul {
    list-style: none;
  }
  a {
    color: var(--accent);
  }
  .stack {
    display: grid;
    gap: 16px;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
  }
  .card {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 12px;
    align-content: start;
    padding: 16px;
    background: var(--surface);
    border: var(--ha-card-border-width, 1px) solid var(--ha-card-border-color, var(--divider-color));
    border-radius: var(--ha-card-border-radius, 12px);
  }
  .row {
    display: flex;
    align-items: center;
    gap: 8px;
  }
  .wrap {
    flex-wrap: wrap;
  }
  .grow {
    flex: 1 1 0;
  }
  .list > li {
    padding: 10px 0;
  }
  .list > li + li {
    border-top: 1px solid var(--divider-color);
  }
  .soft {
    color: var(--soft);
    font-size: 0.9em;
  }
  .bad {
    color: var(--bad);
  }
  .good {
    color: var(--good);
  }
  .empty {
    padding: 24px 8px;
    color: var(--soft);
    text-align: center;
  }
  .alert {
    padding: 12px;
    border-radius: 8px;
    background: color-mix(in srgb, var(--error-color) 14%, var(--surface));
  }
  .icon {
    flex: none;
    width: 24px;
    height: 24px;
    fill: currentColor;
  }
  button,
  input,
  select {
    min-height: 44px;
    font: inherit;
    color: inherit;
  }
  button {
    flex: none;
    padding: 0 16px;
    border: 0;
    border-radius: 22px;
    background: var(--wash);
    font-weight: 500;
    cursor: pointer;
  }
  button:hover {
    background: color-mix(in srgb, var(--primary-color) 18%, transparent);
  }
  button:disabled {
    opacity: 0.6;
    cursor: default;
  }
  button.main {
    background: var(--accent);
    color: var(--surface);
  }
  button.round {
    display: grid;
    place-items: center;
    width: 44px;
    padding: 0;
  }
  button.round:not(.main, :hover) {
    background: none;
  }
  input,
  select {
    padding: 0 12px;
    border: 1px solid color-mix(in srgb, var(--primary-text-color) 35%, transparent);
    border-radius: 8px;
    background: var(--surface);
    /* Anything smaller, and iOS zooms in on it. */
    font-size: 16px;
  }
  input[type="checkbox"] {
    flex: none;
    width: 20px;
    accent-color: var(--accent);
  }
  label:not(.row) {
    display: grid;
    flex: 1 1 130px;
    gap: 4px;
    color: var(--soft);
  }
  label > :is(input, select):not([type="checkbox"]) {
    width: 100%;
    color: var(--primary-text-color);
  }
  summary {
    cursor: pointer;
  }
  :focus-visible {
    outline: 2px solid var(--accent);
    outline-offset: 2px;
  }
`});function k2(M){return M.locale.time_zone==="local"?void 0:M.config.time_zone}function g2(M,H,C){let{language:V,time_format:L,date_format:r}=M.locale,e=C.day?r:L,i=V.startsWith("en")&&T0[e]||V;return H.toLocaleString(e==="system"?void 0:i,{timeZone:k2(M),hourCycle:{12:"h12",24:"h23"}[L],...C})}function L2(M,H){return H.toLocaleString("sv-SE",{timeZone:k2(M)}).replace(" ","T").slice(0,16)}function x3(M,H){let C=Date.parse(`${H}Z`),V=L=>L+C-Date.parse(`${L2(M,new Date(L))}Z`);return new Date(V(V(C)))}function b(M,H){let C=new Date(H),[V,L]=[C,new Date].map(t=>L2(M,t).slice(0,10)),r=Math.round((Date.parse(V??"")-Date.parse(L??""))/864e5),e=g2(M,C,{hour:"numeric",minute:"2-digit"});if(Math.abs(r)<=1)return`${new Intl.RelativeTimeFormat(M.locale.language,{numeric:"auto"}).format(r,"day")}, ${e}`;let i=Math.abs(r)>180?"numeric":void 0;return`${g2(M,C,{weekday:"short",day:"numeric",month:"short",year:i})}, ${e}`}function F1(M,H){return g2(M,new Date(H),{day:"numeric",month:"short",timeZone:"UTC"})}function g(M,H,C){let V={style:C?"unit":"decimal",unit:C,maximumFractionDigits:1},{language:L,number_format:r}=M.locale,e=H.toLocaleString(r==="system"?void 0:P0[r]??L,{maximumFractionDigits:1,useGrouping:r!=="none"}),i=H.toLocaleString(L,{maximumFractionDigits:1});return H.toLocaleString(L,V).replace(i,e)}function M2(M){let H=Math.max(0,Math.ceil(M)),C=r=>String(r).padStart(2,"0"),[V,L]=[Math.floor(H/3600),Math.floor(H/60)%60];return`${V?`${V}:${C(L)}`:L}:${C(H%60)}`}function B(M){return M.charAt(0).toUpperCase()+M.slice(1)}function s3(M){let H=new Date,[C,V]=[k2(M),M.config.time_zone].map(L=>H.toLocaleString("sv-SE",{timeZone:L}));return C!==V}var P0,T0,$=n(()=>{"use strict";P0={comma_decimal:"en-US",decimal_comma:"de",space_comma:"fr",quote_decimal:"de-CH",none:"en-US"},T0={DMY:"en-GB",MDY:"en-US"}});async function F(M,H,C={}){return(await M.callWS({type:"call_service",domain:"tars",service:H,service_data:C,return_response:/^(list|link)_/.test(H)})).response}function W(M,H){return M.states[H]?.attributes.friendly_name??H}function w2(M){let{code:H,message:C}=M??{};return H==="unknown_command"?"TARS is not set up, or is starting.":C?.replace(/^Validation error: /,"")??"Home Assistant is not answering."}var X=n(()=>{"use strict"});function _(M){return o`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
    ${u1`<path d=${M} />`}
  </svg>`}function y(M,H,C){return o`<button
    type="button"
    class="round"
    title=${H}
    aria-label=${H}
    @click=${C}
  >
    ${_(M)}
  </button>`}function D(M){return M.preventDefault(),Object.fromEntries(new FormData(M.currentTarget))}var R0,F0,s,c,J,P=n(()=>{"use strict";f();w();X();E();R0={type:"tars/subscribe"},F0=2e3,s=class extends T{constructor(){super(...arguments);this.problem="";this.followsStates=!1;this.isAsked=!1}static{this.styles=[O]}shouldUpdate(C){let V=C.get("hass"),L=V&&C.size===1&&V.locale===this.hass.locale;return!!this.hass&&(this.followsStates||this.isAsked||!L)}redraw(){this.isAsked=!0,this.requestUpdate()}updated(){this.isAsked=!1}async attempt(C){this.problem="";try{return await C(),!0}catch(V){return this.problem=w2(V),!1}}alert(){return this.problem?o`<p class="alert" role="alert">${this.problem}</p>`:A}};p([h({attribute:!1})],s.prototype,"hass",2),p([u()],s.prototype,"problem",2);c=class{constructor(H,C,V){this.host=H;this.fetch=C;this.topic=V;this.error="";this.running=!1;this.again=!1;this.refresh=()=>{this.again=!0,this.running||this.run()};H.addController(this)}hostConnected(){this.host.redraw()}hostUpdate(){if(this.stop||!this.host.isConnected)return;let{connection:H}=this.host.hass,C,V,L=i=>{(i===this.topic||i==="loaded")&&this.refresh()},r=()=>{window.clearTimeout(V);let i=H.subscribeMessage(L,R0,{resubscribe:!1});C=i,i.catch(()=>{C===i&&(V=window.setTimeout(r,F0))}),this.refresh()},e=()=>C=void 0;H.addEventListener("ready",r),H.addEventListener("disconnected",e),this.stop=()=>{H.removeEventListener("ready",r),H.removeEventListener("disconnected",e),window.clearTimeout(V),C?.then(i=>i()).catch(()=>{}),e()},r()}hostDisconnected(){this.stop?.(),this.stop=void 0}async run(){for(this.running=!0;this.again;){this.again=!1;try{this.value=await this.fetch(),this.error=""}catch(H){this.error=w2(H)}this.host.redraw()}this.running=!1}render(H){let C=o`<div class="alert" role="alert">
      ${this.error} <button @click=${this.refresh}>Try again</button>
    </div>`,V=this.error?A:o`<p class="empty" role="status">Loading…</p>`;return[this.error?C:A,this.value===void 0?V:H(this.value)]}},J=class{constructor(H,C,V){this.ms=C;this.tick=V;H.addController(this)}hostConnected(){this.timer=window.setInterval(()=>{document.hidden||this.tick()},this.ms)}hostDisconnected(){window.clearInterval(this.timer)}}});var E0,h1,y2=n(()=>{"use strict";f();w();A1();$();E();P();E0={running:"Running",done:"Done",failed:"Not all done",cancelled:"Cancelled",cut_off:"Cut off by a restart"},h1=class extends s{constructor(){super(...arguments);this.latest=!1;this.tasks=new c(this,()=>this.hass.callWS({type:"tars/tasks"}),"tasks")}render(){let C=this.tasks.value??[];return this.latest&&(this.watched=C.find(({status:V})=>V==="running")?.id??this.watched,C=C.filter(({id:V})=>V===this.watched)),C.length?o`<section class="card" aria-label="Tasks">
      ${this.latest?A:o`<h2>Tasks</h2>`} ${this.alert()}
      <ul class="list">
        ${R(C,({id:V})=>V,V=>this.renderTask(V))}
      </ul>
    </section>`:A}renderTask({id:C,goal:V,started:L,status:r,steps:e,report:i}){let t=r==="running",a=()=>this.attempt(()=>this.hass.callWS({type:"tars/tasks/cancel",task:C}));return o`<li class="row">
      <details class="grow">
        <summary>
          <p>${V}</p>
          <p class="soft">${E0[r]} · ${b(this.hass,L)} · Show steps</p>
          <p aria-live="polite">${t?e.at(-1):i}</p>
        </summary>
        <ol class="soft">
          ${e.map(m=>o`<li>${m}</li>`)}
        </ol>
      </details>
      ${t?o`<button class="bad" aria-label="Stop: ${V}" @click=${a}>Stop</button>`:A}
    </li>`}};h1.styles=[O,Z`
      :host {
        display: contents;
      }
      .row {
        align-items: start;
      }
      ol {
        margin: 8px 0 0;
      }
    `],p([h({type:Boolean})],h1.prototype,"latest",2),h1=p([x("tars-tasks")],h1)});function c3(M,H){let C=H.at(-1);if(!C)return o`<p class="empty">Speak to TARS, and its speed will show here.</p>`;let V=t=>g(M,t,"millisecond"),L=Math.ceil(Math.max(1,...H.map(t=>t.p95_ms))/500)*500,r=Date.parse(C.day)-(u3-1)*Z3,e=t=>`${F1(M,t.day)}: median ${V(t.median_ms)}, p95 ${V(t.p95_ms)}, ${t.turns} turns`,i=(t,a)=>{let m=(Date.parse(t.day)-r)/Z3+1,d=100*t[`${a}_ms`]/L;return o`<div
      class=${a}
      title=${e(t)}
      style="grid-column: ${m}; height: ${d}%"
    ></div>`};return o`
    <p class="soft">
      ${F1(M,C.day)}: <span class="key median"></span> median ${V(C.median_ms)},
      <span class="key p95"></span> p95 ${V(C.p95_ms)}
    </p>
    <div class="chart soft" role="img" aria-label=${H.map(e).join(". ")}>
      <div class="scale"><span>${g(M,L/1e3,"second")}</span><span>0</span></div>
      <div class="days">${H.map(t=>[i(t,"p95"),i(t,"median")])}</div>
      <div class="row ends">
        <span>${F1(M,new Date(r).toISOString())}</span>
        <span>${F1(M,C.day)}</span>
      </div>
    </div>
  `}var u3,Z3,S3,h3=n(()=>{"use strict";f();$();u3=30,Z3=864e5,S3=Z`
  .chart {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 4px 8px;
  }
  .scale {
    display: flex;
    flex-direction: column;
    justify-content: space-between;
    text-align: end;
  }
  .days {
    display: grid;
    grid-template: 96px / repeat(${u3}, 1fr);
    align-items: end;
    gap: 2px;
    border-block: 1px solid var(--divider-color);
  }
  .days > div {
    grid-row: 1;
    border-radius: 3px 3px 0 0;
  }
  .median {
    background: var(--primary-color);
  }
  .p95 {
    background: color-mix(in srgb, var(--primary-color) 30%, transparent);
  }
  .ends {
    grid-column: 2;
    justify-content: space-between;
  }
  .key {
    display: inline-block;
    width: 10px;
    height: 10px;
    border-radius: 2px;
  }
`});function g3(M){return M.model?`${M.provider} (${M.model})`:M.provider}function D0(M){let H=M.steps.findLast(C=>C.stage==="model"&&!C.failure&&!C.dropped);return H?g3(H):M.steps.some(C=>C.stage==="automation")?"Your automation":"No model"}function k3(M,H){let{first_sound_ms:C,speech_end_ms:V}=H,L=[H.channel==="wish"?O3.wish:H.who??"Guest",H.room??O3[H.channel]??H.channel,b(M,H.started),D0(H),C!==null&&V!==null&&g(M,C-V,"millisecond")],r=o`<span class=${H.ending==="failed"?"bad":""}
      >${b2[H.ending]}</span
    >
    ·`;return o`<summary>
    <p class="heard">${H.heard||"(No words)"}</p>
    <p>${H.said}</p>
    <p class="soft">
      ${H.ending==="answered"?A:r} ${L.filter(Boolean).join(" \xB7 ")}
    </p>
  </summary>`}function w3(M,H){let C=Math.max(1,...H.steps.map(t=>t.end_ms??t.start_ms)),V=t=>`${100*t/C}%`,L=H.speech_end_ms===null?A:o`<div class="mark" style="left: ${V(H.speech_end_ms)}"></div>`,r=t=>{let a=(t.end_ms??C)-t.start_ms,m=t.failure?"failed":t.dropped?"dropped":"";return o`<div class="track" aria-hidden="true">
        <div
          class="bar ${m}"
          style="left: ${V(t.start_ms)}; width: ${V(a)}"
        ></div>
        ${L}
      </div>
      <p class="soft ${t.failure?"bad":""}">
        ${g3(t)},
        ${g(M,a,"millisecond")}${m&&`, ${m}`}${t.failure&&`: ${t.failure}`}
      </p>`},e=$0.map(t=>[t,H.steps.filter(a=>a.stage===t)]),i=H.done.map(t=>B(t.replace(/\b\w+\.\w+/,a=>W(M,a)).replace(/^\w+/,a=>a.replaceAll("_"," "))));return o`
    ${H.failure?o`<p class="alert">Failed at ${H.failure}</p>`:A}
    ${i.map(t=>o`<p>${t}</p>`)}
    <dl class="lanes">
      ${e.map(([t,a])=>a.length?o`<dt>${B(t)}</dt>
              <dd>${a.map(r)}</dd>`:A)}
    </dl>
    ${L===A?A:o`<p class="soft">The upright line marks the last word.</p>`}
  `}var $0,O3,b2,f3,y3=n(()=>{"use strict";f();$();X();$0=["hearing","quick","automation","model","house","plugin","voice","playback"],O3={assist:"Typed",later:"Scheduled",routine:"Automation",task:"Background task",wish:"Inferred wish",telegram:"Telegram"},b2={answered:"Answered",interrupted:"Interrupted",nothing_heard:"Nothing heard",failed:"Failed"},f3=Z`
  summary {
    display: grid;
    gap: 2px;
    list-style: none;
  }
  summary::-webkit-details-marker {
    display: none;
  }
  .heard {
    font-weight: 500;
  }
  .details {
    gap: 12px;
    margin-top: 12px;
  }
  .lanes {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 6px 12px;
  }
  .lanes dt {
    color: var(--soft);
    font-size: 0.9em;
  }
  .track {
    position: relative;
    height: 10px;
    margin: 4px 0 6px;
    border-radius: 5px;
    background: var(--wash);
  }
  .bar {
    position: absolute;
    height: 100%;
    min-width: 3px;
    border-radius: 5px;
    background: var(--primary-color);
  }
  .bar.dropped {
    background: var(--disabled-text-color);
  }
  .bar.failed {
    background: var(--error-color);
  }
  .mark {
    position: absolute;
    top: -4px;
    bottom: -4px;
    border-left: 2px solid var(--primary-text-color);
  }
`});var d1,b3=n(()=>{"use strict";f();w();A1();E();y2();P();h3();y3();d1=class extends s{constructor(){super(...arguments);this.filters={};this.opened=new Set;this.pages=1;this.turns=new c(this,()=>this.fetch(),"turns");this.house=new c(this,()=>this.hass.callWS({type:"tars/house"}));this.speed=new c(this,()=>this.hass.callWS({type:"tars/speed"}),"turns")}async fetch(){let C={turns:[],has_more:!0};for(let V=0;V<this.pages&&C.has_more;V++){let L=C.turns.at(-1)?.id,r=await this.hass.callWS({type:"tars/turns",...this.filters,before:L});C.turns.push(...r.turns),C.has_more=r.has_more}return C}render(){return o`<div class="stack">
      <tars-tasks .hass=${this.hass}></tars-tasks>
      <section class="card">
        <h2>Time to first sound</h2>
        ${this.speed.render(C=>c3(this.hass,C))}
      </section>
      <section class="card">
        <h2>${this.hass.user.is_admin?"Conversations":"Your conversations"}</h2>
        ${this.renderFilters()} ${this.alert()}
        ${this.turns.render(C=>this.renderTurns(C))}
      </section>
    </div>`}renderFilters(){let{rooms:C=[],people:V=[]}=this.house.value??{},L=(r,e,i,t)=>o`<select class="grow" name=${r} aria-label=${e}>
        <option value="">${i}</option>
        ${t.map(([a,m])=>o`<option value=${a??""}>${m??a}</option>`)}
      </select>`;return o`<form class="row wrap" role="search" @input=${this.filter} @submit=${this.filter}>
      <input
        type="search"
        name="search"
        maxlength="200"
        aria-label="Search"
        placeholder="Search"
        style="flex: 2 1 280px"
      />
      <div class="row" style="flex: 3 1 300px">
        ${L("room","Room","Room",[...C.map(({name:r})=>[r]),["Browser"]])}
        ${this.hass.user.is_admin?L("person","Person","Person",V.map(({id:r,name:e})=>[r,e])):A}
        ${L("ending","Result","Result",Object.entries(b2))}
      </div>
    </form>`}renderTurns({turns:C,has_more:V}){let L=Object.keys(this.filters).length>0;return C.length?o`<ul class="list">
        ${R(C,r=>r.id,r=>this.renderTurn(r))}
      </ul>
      <div class="row wrap">
        ${V?o`<button @click=${this.showOlder}>Show older</button>`:A}
        ${L?A:o`<button class="bad" @click=${this.deleteAll}>Delete all</button>`}
      </div>`:o`<p class="empty">
        ${L?"Nothing fits. Try fewer words or filters.":"Nothing yet. Ask TARS something on the Talk page."}
      </p>`}renderTurn(C){return o`<li>
      <details @toggle=${()=>this.opened=new Set(this.opened).add(C.id)}>
        ${k3(this.hass,C)}
        ${this.opened.has(C.id)?o`<div class="stack details">
                ${w3(this.hass,C)}
                <div>
                  <button class="bad" @click=${()=>this.delete([C.id])}>
                    Delete this turn
                  </button>
                </div>
              </div>`:A}
      </details>
    </li>`}filter(C){this.filters=Object.fromEntries(Object.entries(D(C)).filter(([,V])=>V.trim())),this.pages=1,this.turns.refresh()}showOlder(){this.pages++,this.turns.refresh()}async deleteAll(){let C=this.hass.user.is_admin?"everyone's":"all your";confirm(`Delete ${C} conversations for good?`)&&await this.delete("all")}delete(C){return this.attempt(()=>this.hass.callWS({type:"tars/turns/delete",turns:C}))}};d1.styles=[O,S3,f3],p([u()],d1.prototype,"filters",2),p([u()],d1.prototype,"opened",2),d1=p([x("tars-conversations")],d1)});function _0(M,H){let C=H.test==="speech"?`in ${g(M,H.of*60,"minute")}`:`of ${H.of}`;return o`<tr>
    <th scope="row">${N0[H.test]} <span class="soft">${C}</span></th>
    <td>${H.in_use}</td>
    <td>${H.new}</td>
    <td class=${W0[H.change]}>${B(H.change)}</td>
  </tr>`}function I0({in_use:M,earned_it:H,rows:C}){return M?"In use.":H?"It was better, and worse on nothing.":C.some(({change:V})=>V==="worse")?"It is worse at something, so it was not installed. Do you want it anyway?":"It is no better on your wakes, so it was not installed. Do you want it anyway?"}function B3(M,H,C){let V=`Trained ${b(M,H.made)}`;return o`<section class="card" aria-label=${V}>
    <div class="row">
      <div class="grow">
        <h3>${V}</h3>
        <p class="soft">“${H.phrase}”, from ${H.wakes} wakes. ${I0(H)}</p>
      </div>
      ${H.in_use?A:o`<button @click=${C}>Install</button>`}
    </div>
    <table>
      <tr>
        <th scope="col">Test</th>
        <th scope="col">In use then</th>
        <th scope="col">New</th>
        <th scope="col">Result</th>
      </tr>
      ${H.rows.map(L=>_0(M,L))}
    </table>
  </section>`}var N0,W0,P3=n(()=>{"use strict";f();$();N0={real:"Your calls answered",proven:"Calls that led to a request",false:"Your false wakes let through",quiet:"Other voices",noisy:"Other voices in noise",lookalikes:"Lookalikes let through",speech:"Wakes in long speech"},W0={better:"good",same:"soft",worse:"bad"}});var O1,T3=n(()=>{"use strict";f();w();$();E();P();P3();O1=class extends s{constructor(){super(...arguments);this.key="";this.learning=new c(this,()=>this.hass.callWS({type:"tars/models"}));this.polling=new J(this,2e3,this.learning.refresh)}render(){return this.learning.render(C=>o`<div class="stack">
          ${this.renderTraining(C)} ${this.renderInUse(C)}
          ${C.versions.map(V=>B3(this.hass,V,()=>this.install(V.phrase,V.id)))}
          ${this.renderWorker(C)}
        </div>`)}renderTraining(C){let{job:V,real:L,unsure:r,failure:e}=C,i=C.fewest_real-L,t=[i>0&&`It needs ${i} more real wakes: keep using TARS.`,!C.has_worker&&"It needs a worker: see below."].filter(Boolean);return o`<section class="card" aria-label="Training">
      <div class="row">
        <h2 class="grow">Train “${C.phrase}”</h2>
        ${V?o`<button @click=${()=>this.ask("cancel")}>Cancel</button>`:o`<button
                class="main"
                ?disabled=${t.length>0}
                @click=${()=>this.ask("train")}
              >
                Train
              </button>`}
      </div>
      <p class="soft">
        Wakes to learn from: ${L} real and ${C.false} false.
        ${r?`Waiting under Review: ${r}.`:""}
      </p>
      <p role="status">
        ${V?`${V.step??"Waiting for the worker"}\u2026`:t.join(" ")||"Ready."}
      </p>
      ${V?o`<p class="soft">${M2(V.seconds)} so far. You can leave this page.</p>`:A}
      ${e&&!V?o`<p class="alert">The last round failed. ${e}. Press Train to try again.</p>`:A}
      ${this.alert()}
    </section>`}renderInUse({satellites:C,versions:V}){let L=V.filter(e=>e.in_use),r=({phrase:e,problem:i,is_current:t})=>{if(i)return`kept its old pair: ${i}`;let a=L.some(m=>m.phrase===e)?"your own":"the generic";return`${t?"uses":"is switching to"} ${a} pair for \u201C${e}\u201D`};return o`<section class="card" aria-label="In use">
      <h2>In use</h2>
      ${C.map(e=>o`<p class=${e.problem?"bad":""}>${e.name} ${r(e)}.</p>`)}
      ${C.length?A:o`<p class="soft">No satellite is connected.</p>`}
      ${L.map(({phrase:e})=>o`<div>
            <button @click=${()=>this.install(e,null)}>
              Switch back to the generic “${e}”
            </button>
          </div>`)}
    </section>`}renderWorker({has_key:C,has_worker:V}){let L=async()=>{C&&!confirm("The worker's present key will stop working. Go on?")||(this.key=await this.hass.callWS({type:"tars/models/key"}),this.learning.refresh())};return o`<section class="card" aria-label="Worker">
      <div class="row">
        <h2 class="grow">Worker</h2>
        <button @click=${()=>this.attempt(L)}>${C?"New key":"Pair one"}</button>
      </div>
      <p>${V?"It is running.":C?"None is running. Start it with: tars-train worker":"Training runs on a worker: the Pi, or any Linux computer at home."}</p>
      ${this.key&&!V?o`<p>Run this there:</p>
              <code>tars-train worker --url ${location.origin}</code>
              <p>It asks for this key, which is shown only now and is good only for training:</p>
              <code>${this.key}</code>`:A}
    </section>`}install(C,V){return this.ask("install",{phrase:C,version:V})}async ask(C,V={}){await this.attempt(()=>this.hass.callWS({type:`tars/models/${C}`,...V})),this.learning.refresh()}};O1.styles=[O,Z`
      table {
        width: 100%;
        border-collapse: collapse;
      }
      th,
      td {
        padding: 6px 0 6px 12px;
        border-top: 1px solid var(--divider-color);
        font-weight: 400;
        text-align: right;
      }
      th:first-child {
        padding-left: 0;
        text-align: left;
      }
      .good {
        color: var(--good);
      }
      code {
        display: block;
        padding: 8px 12px;
        border-radius: 8px;
        background: var(--wash);
        overflow-wrap: anywhere;
        user-select: all;
      }
    `],p([u()],O1.prototype,"key",2),O1=p([x("tars-models")],O1)});async function e2(M,H,C){let V=await M.fetchWithAuth(`/api/tars/${H}`);if(V.status===404)throw new Error(C);if(!V.ok)throw new Error("That sound cannot be fetched just now. See Status.");URL.revokeObjectURL(r2.src),r2.src=URL.createObjectURL(await V.blob()),await r2.play().catch(L=>{if(L.name!=="AbortError")throw L})}function t2(){r2.pause()}var r2,B2=n(()=>{"use strict";r2=new Audio});var R3,U0,G0,Q0,f1,F3=n(()=>{"use strict";j();f();w();A1();B2();$();E();P();R3={real:"Yes",false:"No",unclear:"Can't tell"},U0={y:"real",n:"false",u:"unclear"},G0={accepted:"It woke",rejected:"It did not wake",near_miss:"It barely noticed"},Q0={request:", and a request followed",words:", and some words followed",dismissal:", and was dismissed",silence:", and nobody spoke",retry:", and was woken just after"},f1=class extends s{constructor(){super(...arguments);this.settled=!1;this.page=new c(this,()=>this.fetch())}disconnectedCallback(){super.disconnectedCallback(),t2()}render(){return o`<div class="stack">
      <section class="card">
        <div class="row wrap">
          <h2 class="grow">Review</h2>
          <button @click=${()=>{this.settled=!this.settled,this.page.refresh()}}>${this.settled?"Show unsure":"Show settled"}</button>
          <button @click=${this.page.refresh}>Refresh</button>
        </div>
        <p class="soft">
          Listen, and say whether someone called TARS. Its guess is shaded. On a card, P plays, and
          Y, N or U answers and plays the next.
        </p>
      </section>
      ${this.problem?o`<div style="position: sticky; top: 0">${this.alert()}</div>`:A}
      ${this.page.render(V=>this.renderPage(V))}
    </div>`}renderPage(C){if(!C.wakes.length)return o`<p class="empty">
        Nothing to listen to. Wakes come here as TARS is used. Train on them under Models.
      </p>`;let V=async()=>{let{wakes:L,has_more:r}=await this.fetch(C.wakes.at(-1)?.id);Object.assign(C,{wakes:[...C.wakes,...L],has_more:r}),this.redraw()};return o`${R(C.wakes,({id:L})=>L,L=>this.renderWake(L))}
    ${C.has_more?o`<button @click=${()=>this.attempt(V)}>Show older</button>`:A}`}renderWake(C){let{hass:V}=this,L=`${C.room}, ${b(V,C.started)}`,r=t=>t===null?"not run":g(V,Math.round(t*100),"percent"),e=C.guess===null?null:C.guess?"real":"false",i=()=>this.attempt(()=>e2(V,`wake/${C.id}`,"That sound is no longer kept."));return o`<article
      class="card"
      tabindex="0"
      aria-label=${L}
      @keydown=${t=>this.onKey(t,C)}
    >
      <div class="row">
        ${y(s1,`Play: ${L}`,i)}
        <div class="grow">
          <h3>Did someone say “${C.phrase}”?</h3>
          <p class="soft">
            ${L} · Stage 1 ${r(C.stage1)} · Stage 2 ${r(C.stage2)}
          </p>
        </div>
      </div>
      <div>
        <p>${G0[C.verdict]}${Q0[C.followed??""]??""}.</p>
        ${C.heard?o`<p>“${C.heard}” <span class="soft">${C.said}</span></p>`:A}
      </div>
      <div class="row answers">
        ${Object.keys(R3).map(t=>o`<button
              class="${t===e?"guess":""} ${t===C.answer?"main":""}"
              aria-pressed=${t===C.answer}
              title=${t===e?"TARS's guess":A}
              @click=${()=>this.answer(C,t)}
            >
              ${R3[t]}
            </button>`)}
      </div>
    </article>`}fetch(C){return this.hass.callWS({type:"tars/wakes",settled:this.settled,before:C})}answer(C,V){return this.attempt(async()=>{await this.hass.callWS({type:"tars/wakes/answer",wake:C.id,answer:V}),C.answer=V,this.redraw()})}async onKey(C,V){let L=C.key.toLowerCase(),[r,e]=[C.currentTarget,U0[L]];if(C.ctrlKey||C.metaKey||C.altKey||C.repeat||(L==="p"&&r.querySelector("button")?.click(),!e||!await this.answer(V,e)))return;let i=r.nextElementSibling;i?.focus(),i?.querySelector("button")?.click()}};f1.styles=[O,Z`
      .answers button {
        flex: 1;
      }
      .guess:not(.main) {
        background: color-mix(in srgb, var(--primary-color) 18%, transparent);
      }
    `],p([u()],f1.prototype,"settled",2),f1=p([x("tars-review")],f1)});var E3,E1,$3=n(()=>{"use strict";j();f();w();A1();P();E3={household:"The household",me:"Only me",anyone:"Anyone, guests too"},E1=class extends s{constructor(){super(...arguments);this.editing="";this.kept=new c(this,()=>this.hass.callWS({type:"tars/notes"}),"notes")}render(){return this.kept.render(C=>o`<div class="stack">
          ${this.problem?o`<div style="position: sticky; top: 0">${this.alert()}</div>`:A}
          <section class="card">
            <h2>Add a note</h2>
            ${this.renderForm(C)}
          </section>
          <section class="card">
            <h2>Notes</h2>
            ${C.notes.length?o`<ul class="list">
                    ${R(C.notes,({id:V})=>V,V=>this.renderNote(C,V))}
                  </ul>`:o`<p class="empty">
                    None yet. Say “remember that the spare key is with the neighbours”.
                  </p>`}
          </section>
        </div>`)}renderNote(C,V){if(V.id===this.editing)return o`<li>${this.renderForm(C,V)}</li>`;let L=()=>confirm(`Forget \u201C${V.text}\u201D?`)&&this.attempt(()=>this.hass.callWS({type:"tars/notes/delete",note:V.id}));return o`<li class="row">
      <div class="grow">
        <p>${V.text}</p>
        <p class="soft">${E3[V.audience]}</p>
      </div>
      ${y(I1,`Edit: ${V.text}`,()=>this.edit(V))}
      ${y(W1,`Forget: ${V.text}`,L)}
    </li>`}renderForm({has_person:C,most_chars:V},L){let r=Object.entries(E3).filter(([e])=>C||e!=="me");return o`<form
      class="row wrap"
      style="align-items: end"
      aria-label=${L?"Edit note":"New note"}
      @submit=${e=>this.save(e,L)}
    >
      <label style="flex: 3 1 280px"
        >Remember that
        <input
          name="text"
          required
          maxlength=${V}
          autocomplete="off"
          value=${L?.text??""}
        />
      </label>
      <label style="flex: 1 1 140px"
        >Who may hear it
        <select name="audience">
          ${r.map(([e,i])=>o`<option value=${e} ?selected=${e===L?.audience}>${i}</option>`)}
        </select>
      </label>
      <button class="main">${L?"Save":"Add"}</button>
      ${L?o`<button type="button" @click=${()=>this.editing=""}>Cancel</button>`:A}
    </form>`}async edit({id:C}){this.editing=C,await this.updateComplete,this.renderRoot.querySelector("li input")?.focus()}async save(C,V){let L=C.currentTarget,r={type:"tars/notes/save",note:V?.id,...D(C)};await this.attempt(()=>this.hass.callWS(r))&&(V?this.editing="":L.reset())}};p([u()],E1.prototype,"editing",2),E1=p([x("tars-notes")],E1)});function K(M,H,C){if(H<0||H>31||M>>>H)throw new RangeError("Value out of range");for(let V=H-1;V>=0;V--)C.push(M>>>V&1)}function z(M,H){return(M>>>H&1)!==0}function G3(M,H){return M[Math.floor((H+7)/17)+1]}function Q3(M){let H=[];for(let C of M)K(C,8,H);return new $1(H7,M.length,H)}function V7(M){if(!z3(M))throw new RangeError("String contains non-numeric characters");let H=[];for(let C=0;C<M.length;){let V=Math.min(M.length-C,3);K(Number.parseInt(M.substring(C,C+V),10),V*3+1,H),C+=V}return new $1(J0,M.length,H)}function L7(M){if(!K3(M))throw new RangeError("String contains unencodable characters in alphanumeric mode");let H=[],C;for(C=0;C+2<=M.length;C+=2){let V=P2.indexOf(M.charAt(C))*45;V+=P2.indexOf(M.charAt(C+1)),K(V,11,H)}return C<M.length&&K(P2.indexOf(M.charAt(C)),6,H),new $1(C7,M.length,H)}function M7(M){return M===""?[]:z3(M)?[V7(M)]:K3(M)?[L7(M)]:[Q3(e7(M))]}function z3(M){return q0.test(M)}function K3(M){return j0.test(M)}function r7(M,H){let C=0;for(let V of M){let L=G3(V.mode,H);if(V.numChars>=1<<L)return Number.POSITIVE_INFINITY;C+=4+L+V.bitData.length}return C}function e7(M){M=encodeURI(M);let H=[];for(let C=0;C<M.length;C++)M.charAt(C)!=="%"?H.push(M.charCodeAt(C)):(H.push(Number.parseInt(M.substring(C+1,C+3),16)),C+=2);return H}function R2(M){if(M<E2||M>$2)throw new RangeError("Version number out of range");let H=(16*M+128)*M+64;if(M>=2){let C=Math.floor(M/7)+2;H-=(25*C-10)*C-55,M>=7&&(H-=36)}return H}function o2(M,H){return Math.floor(R2(M)/8)-I3[H[0]][M]*U3[H[0]][M]}function t7(M){if(M<1||M>255)throw new RangeError("Degree out of range");let H=[];for(let V=0;V<M-1;V++)H.push(0);H.push(1);let C=1;for(let V=0;V<M;V++){for(let L=0;L<H.length;L++)H[L]=F2(H[L],C),L+1<H.length&&(H[L]^=H[L+1]);C=F2(C,2)}return H}function i7(M,H){let C=H.map(V=>0);for(let V of M){let L=V^C.shift();C.push(0),H.forEach((r,e)=>C[e]^=F2(r,L))}return C}function F2(M,H){if(M>>>8||H>>>8)throw new RangeError("Byte out of range");let C=0;for(let V=7;V>=0;V--)C=C<<1^(C>>>7)*285,C^=(H>>>V&1)*M;return C}function o7(M,H,C=1,V=40,L=-1,r=!0){if(!(E2<=C&&C<=V&&V<=$2)||L<-1||L>7)throw new RangeError("Invalid value");let e,i;for(e=C;;e++){let d=o2(e,H)*8,l=r7(M,e);if(l<=d){i=l;break}if(e>=V)throw new RangeError("Data too long")}for(let d of[N3,W3,_3])r&&i<=o2(e,d)*8&&(H=d);let t=[];for(let d of M){K(d.mode[0],4,t),K(d.numChars,G3(d.mode,e),t);for(let l of d.getData())t.push(l)}let a=o2(e,H)*8;K(0,Math.min(4,a-t.length),t),K(0,(8-t.length%8)%8,t);for(let d=236;t.length<a;d^=253)K(d,8,t);let m=Array.from({length:Math.ceil(t.length/8)},()=>0);return t.forEach((d,l)=>m[l>>>3]|=d<<7-(l&7)),new T2(e,H,m,L)}function q3(M,H){let{ecc:C="L",boostEcc:V=!1,minVersion:L=1,maxVersion:r=40,maskPattern:e=-1,border:i=1}=H||{},t=typeof M=="string"?M7(M):Array.isArray(M)?[Q3(M)]:void 0;if(!t)throw new Error(`uqr only supports encoding string and binary data, but got: ${typeof M}`);let a=o7(t,K0[C],L,r,e,V),m=a7({version:a.version,maskPattern:a.mask,size:a.size,data:a.modules,types:a.types},i);return H?.invert&&(m.data=m.data.map(d=>d.map(l=>!l))),H?.onEncoded?.(m),m}function a7(M,H=1){if(!H)return M;let{size:C}=M,V=C+H*2;M.size=V,M.data.forEach(r=>{for(let e=0;e<H;e++)r.unshift(!1),r.push(!1)});for(let r=0;r<H;r++)M.data.unshift(Array.from({length:V},e=>!1)),M.data.push(Array.from({length:V},e=>!1));let L=p1.Border;M.types.forEach(r=>{for(let e=0;e<H;e++)r.unshift(L),r.push(L)});for(let r=0;r<H;r++)M.types.unshift(Array.from({length:V},e=>L)),M.types.push(Array.from({length:V},e=>L));return M}var p1,z0,N3,W3,_3,K0,q0,j0,P2,E2,$2,D3,Y0,i2,X0,I3,U3,T2,$1,J0,C7,H7,j3=n(()=>{p1=(M=>(M[M.Border=-1]="Border",M[M.Data=0]="Data",M[M.Function=1]="Function",M[M.Position=2]="Position",M[M.Timing=3]="Timing",M[M.Alignment=4]="Alignment",M))(p1||{}),z0=[0,1],N3=[1,0],W3=[2,3],_3=[3,2],K0={L:z0,M:N3,Q:W3,H:_3},q0=/^\d*$/,j0=/^[A-Z0-9 $%*+./:-]*$/,P2="0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ $%*+-./:",E2=1,$2=40,D3=3,Y0=3,i2=40,X0=10,I3=[[-1,7,10,15,20,26,18,20,24,30,18,20,24,26,30,22,24,28,30,28,28,28,28,30,30,26,28,30,30,30,30,30,30,30,30,30,30,30,30,30,30],[-1,10,16,26,18,24,16,18,22,22,26,30,22,22,24,24,28,28,26,26,26,26,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28],[-1,13,22,18,26,18,24,18,22,20,24,28,26,24,20,30,24,28,28,26,30,28,30,30,30,30,28,30,30,30,30,30,30,30,30,30,30,30,30,30,30],[-1,17,28,22,16,22,28,26,26,24,28,24,28,22,24,24,30,28,28,26,28,30,24,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30]],U3=[[-1,1,1,1,1,1,2,2,2,2,4,4,4,4,4,6,6,6,6,7,8,8,9,9,10,12,12,12,13,14,15,16,17,18,19,19,20,21,22,24,25],[-1,1,1,1,2,2,4,4,4,5,5,5,8,9,9,10,10,11,13,14,16,17,17,18,20,21,23,25,26,28,29,31,33,35,37,38,40,43,45,47,49],[-1,1,1,2,2,4,4,6,6,8,8,8,10,12,16,12,17,16,18,21,20,23,23,25,27,29,34,34,35,38,40,43,45,48,51,53,56,59,62,65,68],[-1,1,1,2,4,4,4,5,6,8,8,11,11,16,16,18,16,19,21,25,25,25,34,30,32,35,37,40,42,45,48,51,54,57,60,63,66,70,74,77,81]],T2=class{constructor(H,C,V,L){if(this.version=H,this.ecc=C,H<E2||H>$2)throw new RangeError("Version value out of range");if(L<-1||L>7)throw new RangeError("Mask value out of range");this.size=H*4+17;let r=Array.from({length:this.size}).fill(!1);for(let i=0;i<this.size;i++)this.modules.push(r.slice()),this.types.push(r.map(()=>0));this.drawFunctionPatterns();let e=this.addEccAndInterleave(V);if(this.drawCodewords(e),L===-1){let i=1e9;for(let t=0;t<8;t++){this.applyMask(t),this.drawFormatBits(t);let a=this.getPenaltyScore();a<i&&(L=t,i=a),this.applyMask(t)}}this.mask=L,this.applyMask(L),this.drawFormatBits(L)}size;mask;modules=[];types=[];getModule(H,C){return H>=0&&H<this.size&&C>=0&&C<this.size&&this.modules[C][H]}drawFunctionPatterns(){for(let V=0;V<this.size;V++)this.setFunctionModule(6,V,V%2===0,p1.Timing),this.setFunctionModule(V,6,V%2===0,p1.Timing);this.drawFinderPattern(3,3),this.drawFinderPattern(this.size-4,3),this.drawFinderPattern(3,this.size-4);let H=this.getAlignmentPatternPositions(),C=H.length;for(let V=0;V<C;V++)for(let L=0;L<C;L++)V===0&&L===0||V===0&&L===C-1||V===C-1&&L===0||this.drawAlignmentPattern(H[V],H[L]);this.drawFormatBits(0),this.drawVersion()}drawFormatBits(H){let C=this.ecc[1]<<3|H,V=C;for(let r=0;r<10;r++)V=V<<1^(V>>>9)*1335;let L=(C<<10|V)^21522;for(let r=0;r<=5;r++)this.setFunctionModule(8,r,z(L,r));this.setFunctionModule(8,7,z(L,6)),this.setFunctionModule(8,8,z(L,7)),this.setFunctionModule(7,8,z(L,8));for(let r=9;r<15;r++)this.setFunctionModule(14-r,8,z(L,r));for(let r=0;r<8;r++)this.setFunctionModule(this.size-1-r,8,z(L,r));for(let r=8;r<15;r++)this.setFunctionModule(8,this.size-15+r,z(L,r));this.setFunctionModule(8,this.size-8,!0)}drawVersion(){if(this.version<7)return;let H=this.version;for(let V=0;V<12;V++)H=H<<1^(H>>>11)*7973;let C=this.version<<12|H;for(let V=0;V<18;V++){let L=z(C,V),r=this.size-11+V%3,e=Math.floor(V/3);this.setFunctionModule(r,e,L),this.setFunctionModule(e,r,L)}}drawFinderPattern(H,C){for(let V=-4;V<=4;V++)for(let L=-4;L<=4;L++){let r=Math.max(Math.abs(L),Math.abs(V)),e=H+L,i=C+V;e>=0&&e<this.size&&i>=0&&i<this.size&&this.setFunctionModule(e,i,r!==2&&r!==4,p1.Position)}}drawAlignmentPattern(H,C){for(let V=-2;V<=2;V++)for(let L=-2;L<=2;L++)this.setFunctionModule(H+L,C+V,Math.max(Math.abs(L),Math.abs(V))!==1,p1.Alignment)}setFunctionModule(H,C,V,L=p1.Function){this.modules[C][H]=V,this.types[C][H]=L}addEccAndInterleave(H){let C=this.version,V=this.ecc;if(H.length!==o2(C,V))throw new RangeError("Invalid argument");let L=U3[V[0]][C],r=I3[V[0]][C],e=Math.floor(R2(C)/8),i=L-e%L,t=Math.floor(e/L),a=[],m=t7(r);for(let l=0,v=0;l<L;l++){let S=H.slice(v,v+t-r+(l<i?0:1));v+=S.length;let k=i7(S,m);l<i&&S.push(0),a.push(S.concat(k))}let d=[];for(let l=0;l<a[0].length;l++)a.forEach((v,S)=>{(l!==t-r||S>=i)&&d.push(v[l])});return d}drawCodewords(H){if(H.length!==Math.floor(R2(this.version)/8))throw new RangeError("Invalid argument");let C=0;for(let V=this.size-1;V>=1;V-=2){V===6&&(V=5);for(let L=0;L<this.size;L++)for(let r=0;r<2;r++){let e=V-r,t=(V+1&2)===0?this.size-1-L:L;!this.types[t][e]&&C<H.length*8&&(this.modules[t][e]=z(H[C>>>3],7-(C&7)),C++)}}}applyMask(H){if(H<0||H>7)throw new RangeError("Mask value out of range");for(let C=0;C<this.size;C++)for(let V=0;V<this.size;V++){let L;switch(H){case 0:L=(V+C)%2===0;break;case 1:L=C%2===0;break;case 2:L=V%3===0;break;case 3:L=(V+C)%3===0;break;case 4:L=(Math.floor(V/3)+Math.floor(C/2))%2===0;break;case 5:L=V*C%2+V*C%3===0;break;case 6:L=(V*C%2+V*C%3)%2===0;break;case 7:L=((V+C)%2+V*C%3)%2===0;break;default:throw new Error("Unreachable")}!this.types[C][V]&&L&&(this.modules[C][V]=!this.modules[C][V])}}getPenaltyScore(){let H=0;for(let r=0;r<this.size;r++){let e=!1,i=0,t=[0,0,0,0,0,0,0];for(let a=0;a<this.size;a++)this.modules[r][a]===e?(i++,i===5?H+=D3:i>5&&H++):(this.finderPenaltyAddHistory(i,t),e||(H+=this.finderPenaltyCountPatterns(t)*i2),e=this.modules[r][a],i=1);H+=this.finderPenaltyTerminateAndCount(e,i,t)*i2}for(let r=0;r<this.size;r++){let e=!1,i=0,t=[0,0,0,0,0,0,0];for(let a=0;a<this.size;a++)this.modules[a][r]===e?(i++,i===5?H+=D3:i>5&&H++):(this.finderPenaltyAddHistory(i,t),e||(H+=this.finderPenaltyCountPatterns(t)*i2),e=this.modules[a][r],i=1);H+=this.finderPenaltyTerminateAndCount(e,i,t)*i2}for(let r=0;r<this.size-1;r++)for(let e=0;e<this.size-1;e++){let i=this.modules[r][e];i===this.modules[r][e+1]&&i===this.modules[r+1][e]&&i===this.modules[r+1][e+1]&&(H+=Y0)}let C=0;for(let r of this.modules)C=r.reduce((e,i)=>e+(i?1:0),C);let V=this.size*this.size,L=Math.ceil(Math.abs(C*20-V*10)/V)-1;return H+=L*X0,H}getAlignmentPatternPositions(){if(this.version===1)return[];{let H=Math.floor(this.version/7)+2,C=this.version===32?26:Math.ceil((this.version*4+4)/(H*2-2))*2,V=[6];for(let L=this.size-7;V.length<H;L-=C)V.splice(1,0,L);return V}}finderPenaltyCountPatterns(H){let C=H[1],V=C>0&&H[2]===C&&H[3]===C*3&&H[4]===C&&H[5]===C;return(V&&H[0]>=C*4&&H[6]>=C?1:0)+(V&&H[6]>=C*4&&H[0]>=C?1:0)}finderPenaltyTerminateAndCount(H,C,V){return H&&(this.finderPenaltyAddHistory(C,V),C=0),C+=this.size,this.finderPenaltyAddHistory(C,V),this.finderPenaltyCountPatterns(V)}finderPenaltyAddHistory(H,C){C[0]===0&&(H+=this.size),C.pop(),C.unshift(H)}};$1=class{constructor(H,C,V){if(this.mode=H,this.numChars=C,this.bitData=V,C<0)throw new RangeError("Invalid argument");this.bitData=V.slice()}getData(){return this.bitData.slice()}},J0=[1,10,12,14],C7=[2,9,11,13],H7=[4,8,16,16]});function A7(M,H){let{data:C,size:V}=q3(M,{border:4}),L=C.flatMap((r,e)=>r.map((i,t)=>i?`M${t} ${e}h1v1h-1z`:""));return o`<svg class="code" viewBox="0 0 ${V} ${V}" role="img" aria-label=${H}>
    ${u1`<path d=${L.join("")} />`}
  </svg>`}var g1,Y3=n(()=>{"use strict";f();w();j3();$();X();E();P();g1=class extends s{constructor(){super(...arguments);this.invitations={};this.known=new c(this,()=>this.hass.callWS({type:"tars/chats"}),"people")}render(){return o`<section class="card" aria-label="Telegram">
      <h2>Telegram</h2>
      ${this.alert()}
      ${this.known.render(({has_bot:C,people:V})=>C?o`<ul class="list">
              ${V.map(L=>this.renderPerson(L))}
            </ul>`:o`<p class="soft">
              To chat with TARS, ask @BotFather in Telegram for a new bot. Enter its token under
              Reconfigure on TARS's page, in Settings > Devices & services.
            </p>`)}
    </section>`}renderPerson({entity_id:C,name:V,linked:L}){let r=d=>this.invitations={...this.invitations,[C]:d},e=async()=>r(await F(this.hass,"link_chat",{person:C})),i=async()=>{confirm(`Shut ${V}'s chat out?`)&&(r(),await F(this.hass,"unlink_chat",{person:C}))},[t,a]=L?["Unlink",i]:["Link",e],m=L?void 0:this.invitations[C];return o`<li>
      <div class="row">
        <div class="grow">
          <p>${V}</p>
          <p class="soft">${L?"Linked":"No chat"}</p>
        </div>
        <button
          class=${L?"bad":""}
          aria-label="${t} ${V}'s chat"
          @click=${()=>this.attempt(a)}
        >
          ${t}
        </button>
      </div>
      ${m?this.renderInvitation(V,m):A}
    </li>`}renderInvitation(C,{link:V,expires:L}){return o`<div class="row wrap invitation" role="status">
      ${A7(V,`The link for ${C}, as a QR code`)}
      <div class="stack">
        <p>Scan or open this on ${C}'s phone, then press Start in Telegram.</p>
        <a href=${V} target="_blank" rel="noreferrer">${V}</a>
        <p class="soft">
          Whoever opens it first becomes ${C}. It works until ${b(this.hass,L)}.
        </p>
      </div>
    </div>`}};g1.styles=[O,Z`
      .code {
        flex: none;
        width: 180px;
        background: white;
        fill: black;
        shape-rendering: crispEdges;
      }
      .invitation {
        margin-top: 8px;
      }
      .invitation > div {
        flex: 1 1 200px;
        min-width: 0;
      }
      a {
        color: var(--accent);
        overflow-wrap: anywhere;
      }
    `],p([u()],g1.prototype,"invitations",2),g1=p([x("tars-chats")],g1)});var D2,d7,p7,m1,X3=n(()=>{"use strict";f();w();X();P();D2="plugin:",d7=/^(lock|cover|alarm_control_panel)\./,p7=/^(switch|button|input_button|input_boolean|script|scene|valve)\./,m1=class extends s{constructor(){super(...arguments);this.grants=[];this.people=[];this.plugins={}}render(){return o`<section class="card">
      <h2>Trust</h2>
      ${this.grants.length?o`<ul class="list">
              ${this.grants.map(C=>this.renderGrant(C))}
            </ul>`:o`<p class="soft">
              Nobody can have TARS unlock, open or disarm anything. Grant that below.
            </p>`}
      ${this.renderForm()}
    </section>`}renderGrant({person:C,entity_id:V,plugin:L,phone_tap:r}){let e=L?this.plugins[L]??L:W(this.hass,V??""),i=`${W(this.hass,C)}: ${e}`;return o`<li class="row">
      <div class="grow">
        <p>${i}</p>
        <p class="soft">
          ${r||L?"By voice, with a tap on their phone":"By voice alone"}
        </p>
      </div>
      <button class="bad" aria-label="Withdraw ${i}" @click=${()=>this.attempt(()=>F(this.hass,"revoke_trust",{person:C,entity_id:V,plugin:L}))}>Withdraw</button>
    </li>`}renderForm(){let{hass:C}=this,V=r=>Object.keys(C.states).filter(e=>r.test(e)).map(e=>o`<option value=${e}>${W(C,e)}</option>`),L=Object.values(C.devices).filter(r=>r.identifiers.some(([e])=>e==="mobile_app"));return o`<form class="stack" aria-label="Grant trust" @submit=${this.grant}>
      <div class="row wrap">
        <label
          >Person
          <select name="person" required>
            <option value="">Choose</option>
            ${this.people.map(r=>o`<option value=${r.entity_id}>${r.name}</option>`)}
          </select>
        </label>
        <label
          >May work
          <select name="entity_id" required>
            <option value="">Choose</option>
            <optgroup label="Locks, doors and alarms">${V(d7)}</optgroup>
            <optgroup label="Others">${V(p7)}</optgroup>
            <optgroup label="Plugins">
              ${Object.entries(this.plugins).map(([r,e])=>o`<option value=${D2+r}>${e}</option>`)}
            </optgroup>
          </select>
        </label>
        <label
          >Their phone
          <select name="phone">
            <option value="">Their Telegram chat</option>
            ${L.map(r=>o`<option value=${r.id}>${r.name_by_user??r.name}</option>`)}
          </select>
        </label>
      </div>
      <label class="row">
        <input type="checkbox" name="tap" checked />
        Ask for a tap on their phone too, since a recording can pass for a voice
      </label>
      ${this.problem?this.alert():A}
      <div><button class="main">Grant</button></div>
    </form>`}async grant(C){let V=C.currentTarget,{person:L,entity_id:r="",phone:e,tap:i}=D(C),t=r.startsWith(D2)?{plugin:r.slice(D2.length)}:{entity_id:r},a={person:L,...t,phone:e||void 0,phone_tap:!!i};await this.attempt(()=>F(this.hass,"grant_trust",a))&&V.reset()}};p([h({attribute:!1})],m1.prototype,"grants",2),p([h({attribute:!1})],m1.prototype,"people",2),p([h({attribute:!1})],m1.prototype,"plugins",2),m1=p([x("tars-trust")],m1)});function A2({name:M,voice:H}){return M??`Unnamed voice ${H.slice(-4).toUpperCase()}`}var a2,D1,J3=n(()=>{"use strict";j();f();w();A1();B2();$();X();E();P();Y3();X3();a2=3;D1=class extends s{constructor(){super(...arguments);this.house=new c(this,()=>this.hass.callWS({type:"tars/house"}));this.heard=new c(this,()=>F(this.hass,"list_voices"),"people")}disconnectedCallback(){super.disconnectedCallback(),t2()}render(){return this.heard.render(({voices:C,trust:V,plugins:L})=>o`<div class="stack">
          ${this.problem?o`<div style="position: sticky; top: 0">${this.alert()}</div>`:A}
          ${C.length?R(C,({voice:r})=>r,r=>this.renderVoice(r,C)):o`<section class="card">
                  <h2>Voices</h2>
                  <p class="empty">
                    No voice has been heard yet. Have everyone ask a satellite a few things, then
                    name them here.
                  </p>
                </section>`}
          <tars-chats .hass=${this.hass}></tars-chats>
          <tars-trust
            .hass=${this.hass}
            .grants=${V}
            .plugins=${L}
            .people=${this.house.value?.people??[]}
          ></tars-trust>
        </div>`)}renderVoice(C,V){let{samples:L}=C,r=L.filter(a=>a.confirmed).length,e=a=>o`<ul class="list">
        ${R(a,({id:m})=>m,m=>this.renderSample(C,m))}
      </ul>`,i=C.name?C.can_be_trusted?"It can be trusted with a door.":"Tick three samples that are really theirs before trusting it with a door.":"Listen, then say whose it is.",t=()=>confirm(`Forget ${A2(C)}, with every sample and wake clip?`)&&this.change("forget_voice",C);return o`<section class="card" aria-label=${A2(C)}>
      <div>
        <h2>${A2(C)}</h2>
        <p class="soft">Samples: ${L.length}, of which ${r} confirmed. ${i}</p>
      </div>
      <div>
        ${e(L.slice(0,a2))}
        ${L.length>a2?o`<details>
                <summary>${L.length-a2} more</summary>
                ${e(L.slice(a2))}
              </details>`:A}
      </div>
      <form
        class="row wrap"
        @submit=${a=>this.file(C,D(a).whose??"")}
      >
        <label style="flex-basis: 140px"
          >${C.name?"It is really":"This is"}
          <select name="whose" required>
            <option value="">Choose</option>
            <optgroup label="A person">
              ${this.house.value?.people.filter(a=>a.entity_id!==C.voice).map(a=>o`<option value=${a.entity_id}>${a.name}</option>`)}
            </optgroup>
            <optgroup label="The same as, to merge them">
              ${V.filter(a=>a!==C&&!a.name).map(a=>o`<option value=${a.voice}>${A2(a)}</option>`)}
            </optgroup>
          </select>
        </label>
        <button class=${C.name?"":"main"}>Save</button>
        <button type="button" class="bad" @click=${t}>Forget</button>
      </form>
    </section>`}renderSample(C,V){let L=V.words??"(The words are no longer kept)",r=e=>()=>this.change(e,C,{samples:[V.id]});return o`<li class="row">
      ${y(s1,`Play: ${L}`,()=>this.attempt(()=>this.play(V)))}
      <div class="grow">
        <p>${L}</p>
        <p class="soft">
          ${V.room} · ${b(this.hass,V.heard)}${V.confirmed?" \xB7 Confirmed":""}
        </p>
      </div>
      ${C.name&&!V.confirmed?y(p5,`Confirm: ${L}`,r("confirm_voice")):A}
      ${y(W1,`Forget: ${L}`,r("forget_voice"))}
    </li>`}play({id:C}){return e2(this.hass,`clip/${C}`,"That sound was deleted with its conversation. Try a newer sample.")}file(C,V){return V.startsWith("person.")?this.change("name_voice",C,{person:V}):this.change("merge_voices",C,{into:V})}change(C,{voice:V},L={}){return this.attempt(()=>F(this.hass,C,{voice:V,...L}))}};D1.styles=[O,Z`
      .list > li {
        padding: 4px 0;
      }
      summary {
        padding: 12px 0;
        color: var(--accent);
      }
      form.row {
        align-items: end;
      }
    `],D1=p([x("tars-people")],D1)});var m7,n7,N2,W2,_2,C1,C0=n(()=>{"use strict";f();w();$();X();P();m7=["reminder","timer","alarm","message"],n7=["daily","weekdays","weekends","weekly","monthly","yearly"],N2="same",W2="never",_2=36e5,C1=class extends s{constructor(){super(...arguments);this.chosenKind="reminder";this.isSaving=!1;this.nextHour=Math.ceil((Date.now()+_2/6)/_2)*_2}get kind(){return this.item?.kind??this.chosenKind}get shownDue(){return this.kind==="message"&&!this.item?.due?"":L2(this.hass,new Date(this.item?.due??this.nextHour))}firstUpdated(){this.renderRoot.querySelector("input, select")?.focus()}render(){let{item:C,kind:V}=this,L=V==="timer"||V==="alarm";return o`<form
      class="stack"
      aria-label=${C?"Edit":"New"}
      @submit=${this.save}
      @keydown=${this.onKey}
    >
      <div class="row wrap">
        ${C?A:o`<label
                >Kind
                <select
                  @change=${r=>this.chosenKind=r.target.value}
                >
                  ${m7.map(r=>o`<option value=${r}>${B(r)}</option>`)}
                </select>
              </label>`}
        ${V==="command"?A:o`<label style="flex: 3 1 220px"
                >${L?"Name, if any":"What to say"}
                <input
                  name="text"
                  maxlength="1000"
                  autocomplete="off"
                  ?required=${!L}
                  value=${C?.text??""}
                />
              </label>`}
      </div>
      <div class="row wrap">${V==="timer"?this.renderLength():this.renderTime()}</div>
      ${C?A:o`<div class="row wrap">${this.renderWhom(L)}</div>`}
      ${this.alert()}
      <div class="row">
        <button class="main" ?disabled=${this.isSaving}>${C?"Save":"Set"}</button>
        <button type="button" @click=${this.close}>Close</button>
      </div>
    </form>`}renderLength(){return o`<label
      >${this.item?"Minutes from now, to change it":"Minutes"}
      <input
        name="minutes"
        type="number"
        inputmode="decimal"
        min="0.01"
        step="any"
        ?required=${!this.item}
      />
    </label>`}renderTime(){let C=this.kind==="message"&&!this.item?.due;return o`<label style="flex: 2 1 220px"
        >${C?"When; if empty, when they are next heard":"When"}
        <input name="due" type="datetime-local" ?required=${!C} .value=${this.shownDue} />
      </label>
      <label
        >${s3(this.hass)?"Repeat, by the house's days":"Repeat"}
        <select name="repeat">
          ${this.item?.repeat?o`<option value=${N2} selected>As it does now</option>`:A}
          <option value=${W2}>Never</option>
          ${n7.map(V=>o`<option value=${V}>${B(V)}</option>`)}
        </select>
      </label>`}renderWhom(C){let V=(L=[])=>L.map(r=>o`<option value=${r.entity_id}>${r.name}</option>`);return o`${C?A:o`<label
              >For
              <select name="person" ?required=${this.kind==="message"}>
                <option value="">${this.kind==="message"?"Choose":"Everyone"}</option>
                ${V(this.house?.people)}
              </select>
            </label>`}
      <label
        >Where
        <select name="entity_id">
          <option value="">Every room</option>
          ${V(this.house?.rooms)}
        </select>
      </label>`}async save(C){let{text:V,minutes:L,due:r,repeat:e,person:i,entity_id:t}=D(C);if(r===""&&e!==W2){this.problem="A repeat needs a first time. Fill in When.";return}let a=this.item&&r===this.shownDue&&e===(this.item.repeat?N2:W2),m=r&&!a?x3(this.hass,r).toISOString():void 0,d={...this.item?{id:this.item.id}:{kind:this.kind},text:V,due:m,repeat:m&&e!==N2?e:void 0,delay:L?Math.max(1,Math.round(Number(L)*60)):void 0,person:i||void 0,entity_id:t||void 0};this.isSaving=!0,await this.attempt(()=>F(this.hass,this.item?"edit_reminder":"add_reminder",d))&&this.close(),this.isSaving=!1}onKey(C){C.key==="Escape"&&this.close()}close(){this.dispatchEvent(new Event("closed"))}};p([h({attribute:!1})],C1.prototype,"item",2),p([h({attribute:!1})],C1.prototype,"house",2),p([u()],C1.prototype,"chosenKind",2),p([u()],C1.prototype,"isSaving",2),C1=p([x("tars-item-form")],C1)});function d2({status:M,kind:H}){return H==="letter"?"In writing":M==="due"?"Due now":M==="missed"?"Missed":["scheduled","paused","held"].includes(M)?H==="timer"?"Timers":"Coming up":"Earlier"}var l7,v7,x7,N1,s7,H0,n1,I2=n(()=>{"use strict";j();f();w();A1();$();X();E();P();C0();l7={timer:g5,alarm:e5,message:S5,announcement:A5,command:Z5},v7={keyword:"with a keyword",voice:"by voice",text:"by typing",phone:"on their phone",action:"with a button or an automation"},x7=["Due now","Timers","Missed","Coming up","In writing","Earlier"],N1="new",s7=5,H0=60;n1=class extends s{constructor(){super(...arguments);this.brief=!1;this.editing="";this.house=new c(this,()=>this.hass.callWS({type:"tars/house"}));this.agenda=new c(this,async()=>({...await this.hass.callWS({type:"tars/reminders"}),fetchedMs:performance.now()}),"reminders");this.ticking=new J(this,500,()=>{this.agenda.value?.items.some(C=>d2(C)==="Timers")&&this.redraw()})}render(){return o`<section class="card">
      <div class="row">
        <h2 class="grow">Reminders</h2>
        <button class="main" id=${N1} @click=${()=>this.editing=N1}>New</button>
      </div>
      ${this.editing===N1?this.renderForm():A} ${this.alert()}
      ${this.agenda.render(C=>this.renderGroups(C))}
    </section>`}renderGroups({items:C,more:V}){let L=x7.filter(r=>!this.brief||!["In writing","Earlier"].includes(r)).map(r=>[r,C.filter(e=>d2(e)===r)]).filter(([,r])=>r.length);return L.length?L.map(([r,e])=>{let i=this.brief?e.slice(0,s7):e,t=e.length-i.length+(r==="Coming up"?V:0);return o`<section aria-label=${r}>
        <h3>${r}</h3>
        <ul class="list">
          ${R(i,a=>a.id,a=>o`<li id="item-${a.id}" tabindex="-1">
                ${this.editing===a.id?this.renderForm(a):this.renderItem(a)}
              </li>`)}
        </ul>
        ${t?o`<p class="soft">And ${t} more, on TARS's calendar.</p>`:A}
      </section>`}):o`<p class="empty">
        Nothing is set. Press New, or say “remind me at six to call home”.
      </p>`}renderForm(C){return o`<tars-item-form
      .hass=${this.hass}
      .house=${this.house.value}
      .item=${C}
      @closed=${this.closeForm}
    ></tars-item-form>`}renderLetter({text:C,person:V}){let[L=""]=C.split(`
`),r=L.length>H0?`${L.slice(0,H0)}\u2026`:L;return o`<details>
      <summary>${r} <span class="soft">· For ${W(this.hass,V??"")}</span></summary>
      <p class="letter">${C}</p>
    </details>`}renderItem(C){if(C.kind==="letter")return this.renderLetter(C);let V=C.text?B(C.text):B(C.kind),L=d2(C)==="Timers",r=C.status==="paused"?0:(performance.now()-(this.agenda.value?.fetchedMs??0))/1e3,e=C.left_s-r;return o`<div class="row wrap">
        ${_(l7[C.kind]??o5)}
        <div class="words">
          ${L?o`<p class="left" role="timer">${M2(e)}</p>`:A}
          <p>${V}</p>
          <p class="soft">${this.facts(C).filter(Boolean).join(" \xB7 ")}</p>
        </div>
        <div class="row buttons">${this.renderButtons(C,V)}</div>
      </div>
      ${L?o`<progress aria-hidden="true" max=${C.length_s??1} value=${e}></progress>`:A}`}facts(C){let{hass:V}=this,{acknowledged:L}=C;return[{paused:"Paused",held:"When next heard",failed:"Failed"}[C.status],C.due&&B(b(V,C.due)),C.repeats&&`Repeats ${C.repeats.replace(/, starting .*| at .*/,"")}`,C.person&&`For ${W(V,C.person)}`,C.speakers.map(e=>W(V,e)).join(", "),L&&`Acknowledged ${L.by?`by ${W(V,L.by)} `:""}${v7[L.how]??""}, ${b(V,L.at)}`]}renderButtons(C,V){let L=(t,a={})=>()=>(t!=="edit_reminder"&&this.leaveRow(C.id),this.attempt(()=>F(this.hass,t,{id:C.id,...a}))),r=d2(C);if(r==="Earlier")return A;if(r==="Due now"||r==="Missed")return o`${C.kind==="command"?A:o`<button aria-label="Snooze: ${V}" @click=${L("snooze")}>Snooze</button>`}
        <button class="main" aria-label="Got it: ${V}" @click=${L("acknowledge")}>
          Got it
        </button>`;let e=C.status==="paused",i=()=>(!C.repeat||confirm(`Cancel \u201C${V}\u201D and all its repeats?`))&&L("cancel_reminder")();return[r==="Timers"?y(e?s1:h5,`${e?"Resume":"Pause"}: ${V}`,L("edit_reminder",{paused:!e})):A,y(I1,`Edit: ${V}`,()=>this.editing=C.id),y(m5,`Cancel: ${V}`,i)]}async closeForm(){let C=this.shadowRoot?.getElementById(`item-${this.editing}`);this.editing="",await this.updateComplete,(C?.querySelector("button")??this.shadowRoot?.getElementById(N1))?.focus()}leaveRow(C){let V=this.shadowRoot?.getElementById(`item-${C}`);(V?.nextElementSibling??V?.previousElementSibling??this.shadowRoot?.getElementById(N1))?.focus({preventScroll:!0})}};n1.styles=[O,Z`
      h3 {
        color: var(--soft);
        font-size: 0.9rem;
      }
      li > .row > .icon {
        margin-right: 4px;
        color: var(--soft);
      }
      .words {
        flex: 1 1 110px;
      }
      .buttons {
        gap: 4px;
        margin-left: auto;
      }
      .left {
        font-size: 1.7rem;
        line-height: 1.2;
        font-variant-numeric: tabular-nums;
      }
      summary {
        padding: 10px 0;
      }
      .letter {
        white-space: pre-wrap;
      }
      progress {
        display: block;
        width: 100%;
        height: 8px;
        margin-top: 6px;
        accent-color: var(--primary-color);
      }
    `],p([h({type:Boolean})],n1.prototype,"brief",2),p([u()],n1.prototype,"editing",2),n1=p([x("tars-reminders")],n1)});function U2(M){return o`<span
    class="row ${M?"good":"bad"}"
    role="img"
    aria-label=${M?"Well":"Not well"}
  >
    ${_(M?d5:t5)}
  </span>`}var Z7,u7,l1,V0=n(()=>{"use strict";j();f();w();$();E();P();Z7="/config/integrations/integration/tars",u7={none:"all is well",minor:"a minor incident",major:"a major incident",critical:"an outage"};l1=class extends s{constructor(){super(...arguments);this.isChecking=!1;this.status=new c(this,()=>this.hass.callWS({type:"tars/status"}),"status");this.pages=new c(this,()=>this.hass.callWS({type:"tars/status_pages"}));this.heartbeat=new J(this,2e3,this.status.refresh)}render(){return o`<div class="stack">
      <section class="card">
        <div class="row">
          <h2 class="grow">Check</h2>
          <button class="main" @click=${this.check}>
            ${this.isChecking?"Checking\u2026":"Run check"}
          </button>
        </div>
        ${this.alert()}
        <div role="status">
          ${this.findings?o`<ul class="list">
                  ${this.findings.map(C=>this.renderFinding(C))}
                </ul>`:o`<p class="soft">
                  Tries the keys, models, voice, microphones, devices and disk.
                </p>`}
        </div>
      </section>
      ${this.status.render(({satellites:C,services:V})=>o`
          ${this.renderCard("Satellites",C.map(L=>this.renderSatellite(L)),"None is paired.","Add a satellite")}
          ${this.renderCard("Services",V.map(L=>this.renderService(L)),"None is set up.","Choose speech and a model")}
        `)}
    </div>`}renderCard(C,V,L,r){return o`<section class="card" aria-label=${C}>
      <h2>${C}</h2>
      ${V.length?o`<ul class="list">
              ${V}
            </ul>`:o`<p class="empty">${L} <a href=${Z7}>${r}</a>.</p>`}
    </section>`}renderFinding({subject:C,found:V,fix:L}){return o`<li class="row">
      ${U2(!L)}
      <div>
        <p><b>${C}.</b> ${V}</p>
        ${L?o`<p class="soft">${L}</p>`:A}
      </div>
    </li>`}renderSatellite(C){let{heartbeat_s:V,connected:L}=C,r=[L?"Connected":"Not connected. Check its power and network",V!==null&&`heartbeat ${g(this.hass,Math.round(V),"second")} ago`,L&&`wakes to \u201C${C.wake_word}\u201D`,L&&(C.voiceprints?"knows voices":"everyone is a guest"),L&&`version ${C.software}`];return o`<li>
      <div class="row">
        ${U2(L&&!C.ailments.length)}
        <div>
          <h3>${C.name}</h3>
          ${C.ailments.map(e=>o`<p class="bad">${e}</p>`)}
          <p class="soft">${r.filter(Boolean).join(" \xB7 ")}</p>
        </div>
      </div>
      ${C.vitals?this.renderVitals(C.vitals,C.muted):A}
    </li>`}renderVitals(C,V){let{hass:L}=this,{level_db:r,temperature_c:e}=C,i=L.config.unit_system.temperature==="\xB0F",t={Microphone:V||r===null?"Muted":o`${r} dB<meter aria-hidden="true" min="-90" max="0" value=${r}></meter>`,Processor:g(L,C.cpu_percent,"percent"),Memory:g(L,C.memory_percent,"percent"),Temperature:e===null?"No sensor":i?g(L,e*1.8+32,"fahrenheit"):g(L,e,"celsius"),"Free disk":g(L,C.disk_free_mb/1e3,"gigabyte")};return o`<dl>
      ${Object.entries(t).map(([a,m])=>o`<div>
            <dt>${a}</dt>
            <dd>${m}</dd>
          </div>`)}
    </dl>`}renderService({name:C,job:V,model:L,has_key:r,in_use:e,trouble:i,retry_s:t}){let a=this.pages.value?.[C.toLowerCase()],m=[B(V),L,r?i==="key refused"?"key refused":"key set":"no key",!i&&(e?"in use":"standing by")];return o`<li class="row">
      ${U2(!i)}
      <div>
        <h3>${C}</h3>
        <p class="soft">${m.filter(Boolean).join(" \xB7 ")}</p>
        ${i?o`<p class="bad">
                ${B(i)}. Skipped for ${g(this.hass,Math.ceil(t),"second")}
                more.
              </p>`:A}
        ${a?o`<p class="soft">
                <a href=${a.url} target="_blank" rel="noreferrer">Its status page</a>
                ${a.indicator?`reports ${u7[a.indicator]}`:"cannot be read"}.
              </p>`:A}
      </div>
    </li>`}async check(){this.isChecking||(this.isChecking=!0,this.pages.refresh(),await this.attempt(async()=>this.findings=await this.hass.callWS({type:"tars/check"})),this.isChecking=!1)}};l1.styles=[O,Z`
      dl {
        display: grid;
        grid-template-columns: repeat(auto-fill, minmax(96px, 1fr));
        gap: 12px;
        margin-top: 12px;
      }
      dt {
        color: var(--soft);
        font-size: 0.9em;
      }
      meter {
        display: block;
        width: 80px;
        height: 12px;
      }
      .row > span[role] {
        flex: none;
      }
    `],p([u()],l1.prototype,"findings",2),p([u()],l1.prototype,"isChecking",2),l1=p([x("tars-status")],l1)});var L0,p2,G2,S7,Q2,c7,v1,M0=n(()=>{"use strict";f();w();L0=1500,p2=6,G2=1.6,S7=50,Q2={asleep:[130,165,200,.75,.012,0],listening:[40,225,255,1,.025,.02],thinking:[255,196,60,1,.09,.01],speaking:[40,225,255,1,.03,.06]},c7=Array.from({length:L0},(M,H)=>{let C=1-2*(H+.5)/L0;return{y:C,ring:Math.sqrt(1-C*C),angle:H*2.399963,from:Math.random()*2.5}}),v1=class extends T{constructor(){super(...arguments);this.mood="asleep";this.look=[...Q2.asleep];this.turned=0;this.ageS=0;this.lastMs=0;this.frame=0;this.isInView=!1;this.stillness=matchMedia("(prefers-reduced-motion: reduce)");this.resume=()=>{cancelAnimationFrame(this.frame),this.isInView&&!document.hidden&&(this.frame=requestAnimationFrame(this.step))};this.sizes=new ResizeObserver(this.resume);this.views=new IntersectionObserver(C=>{this.isInView=C.at(-1)?.isIntersecting??!1,this.resume()});this.step=C=>{if(this.stillness.matches){[this.look,this.ageS]=[Q2[this.mood],G2],this.draw(0);return}if(this.frame=requestAnimationFrame(this.step),this.mood==="asleep"&&this.ageS>G2&&C-this.lastMs<S7)return;let L=Math.min(.1,(C-this.lastMs)/1e3),r=1-Math.exp(-L*7);this.look=Q2[this.mood].map((e,i)=>this.look[i]+(e-this.look[i])*r),this.turned+=L*this.look[4]*2*Math.PI,this.ageS+=L,this.lastMs=C,this.draw(this.look[5])}}connectedCallback(){super.connectedCallback(),this.sizes.observe(this),this.views.observe(this),document.addEventListener("visibilitychange",this.resume),this.stillness.addEventListener("change",this.resume)}disconnectedCallback(){super.disconnectedCallback(),this.sizes.disconnect(),this.views.disconnect(),document.removeEventListener("visibilitychange",this.resume),this.stillness.removeEventListener("change",this.resume),this.isInView=!1,this.resume()}render(){return o`<canvas role="img" aria-label="TARS is ${this.mood}"></canvas>`}updated(){this.resume()}draw(C){let V=this.canvas?.getContext("2d");if(!V)return;let{canvas:L}=V,r=Math.min(devicePixelRatio,2),[e,i]=[Math.round(this.clientWidth*r),Math.round(this.clientHeight*r)];(L.width!==e||L.height!==i)&&Object.assign(L,{width:e,height:i}),V.clearRect(0,0,e,i);let t=Math.min(e,i)*.42,a=(1-Math.min(1,this.ageS/G2))**3,m=Array.from({length:p2},()=>new Path2D);for(let{y:k,ring:q,angle:L1,from:m0}of c7){let[q2,j2]=[q*Math.cos(L1+this.turned),q*Math.sin(L1+this.turned)],n0=Math.sin(k*6+this.ageS*7)*Math.cos(q2*4-this.ageS*4),Y2=t*(1+C*n0+a*m0),X2=(j2*.955+k*.296+1)/2,J2=Math.max(.75,t/130)*(.5+.8*X2),[C5,H5]=[e/2+q2*Y2,i/2-(k*.955-j2*.296)*Y2],V5=m[Math.min(p2-1,Math.floor(X2*p2))];V5.moveTo(C5+J2,H5),V5.arc(C5,H5,J2,0,2*Math.PI)}let[d,l,v,S]=this.look;m.forEach((k,q)=>{let L1=S*(.18+.82*q/(p2-1))*(1-a);V.fillStyle=`rgb(${d} ${l} ${v} / ${L1})`,V.fill(k)})}};v1.styles=Z`
    :host {
      position: relative;
      display: block;
    }
    canvas {
      position: absolute;
      inset: 0;
      width: 100%;
      height: 100%;
    }
  `,p([h({reflect:!0})],v1.prototype,"mood",2),p([C2("canvas")],v1.prototype,"canvas",2),v1=p([x("tars-sphere")],v1)});var h7,m2,r0=n(()=>{"use strict";h7=`registerProcessor("tars-capture", class extends AudioWorkletProcessor {
  block = new Int16Array(512); filled = 0; sum = 0; count = 0; due = 0;
  process([[samples = []]]) {
    for (const sample of samples) {
      this.sum += sample; this.count++;
      for (this.due += 16000; this.due >= sampleRate; this.due -= sampleRate) {
        const mean = this.count ? this.sum / this.count : sample;
        this.block[this.filled++] = Math.max(-1, Math.min(1, mean)) * 32767;
        this.sum = this.count = 0;
        if (this.filled === 512) { this.port.postMessage(this.block); this.filled = 0; }
      }
    }
    return true;
  }
});`,m2=class{constructor(H,C,V){this.hass=H;this.show=C;this.onEnd=V;this.audio=new AudioContext;this.playing=new Set;this.channel=0;this.session=0;this.lastClip=0;this.playedUntil=0;this.isListening=!1;this.isOver=!1;this.stop=()=>{this.hass.connection.removeEventListener("disconnected",this.stop),this.microphone?.getTracks().forEach(H=>H.stop()),this.unsubscribe?.().catch(()=>{}),this.unsubscribe=void 0,this.isOver||(this.isOver=!0,this.audio.close(),this.onEnd())}}async start(){try{await this.openMicrophone(),this.isOver||(this.hass.connection.addEventListener("disconnected",this.stop),this.unsubscribe=await this.hass.connection.subscribeMessage(H=>this.take(H),{type:"tars/talk"},{resubscribe:!1}))}catch(H){throw this.stop(),H}this.isOver&&this.stop()}async openMicrophone(){if(!isSecureContext)throw new Error("A browser gives its microphone only to an https address. Use one, or type.");try{this.microphone=await navigator.mediaDevices.getUserMedia({audio:{channelCount:1}})}catch{throw new Error("No microphone can be used. Allow it in this site's settings, or type.")}if(this.isOver)return;let H=URL.createObjectURL(new Blob([h7],{type:"text/javascript"}));await this.audio.audioWorklet.addModule(H),URL.revokeObjectURL(H);let C=new AudioWorkletNode(this.audio,"tars-capture");C.port.onmessage=({data:V})=>{if(!this.isListening)return;let L=Uint8Array.of(this.channel,...new Uint8Array(V.buffer));this.hass.connection.socket?.send(L)},this.audio.createMediaStreamSource(this.microphone).connect(C).connect(this.audio.destination)}take(H){this.isOver||("channel"in H?[this.channel,this.session]=[H.channel,H.session]:"listen"in H?this.isListening=H.listen:"pcm"in H?this.play(H.clip,H.rate,H.pcm):"end"in H?this.reportWhenReached(H.end,!0):"hush"in H?(this.playing.forEach(C=>C.stop()),this.playedUntil=0):(this.show(H),H.phase==="idle"&&this.stop()))}play(H,C,V){let L=new Int16Array(Uint8Array.from(atob(V),i=>i.charCodeAt(0)).buffer);if(!L.length)return;let r=this.audio.createBuffer(1,L.length,C);r.copyToChannel(Float32Array.from(L,i=>i/32768),0),this.playedUntil=Math.max(this.playedUntil,this.audio.currentTime+.02),H!==this.lastClip&&this.reportWhenReached(this.lastClip=H,!1);let e=new AudioBufferSourceNode(this.audio,{buffer:r});e.connect(this.audio.destination),e.onended=()=>this.playing.delete(e),e.start(this.playedUntil),this.playing.add(e),this.playedUntil+=r.duration}reportWhenReached(H,C){setTimeout(()=>{let V={type:"tars/talk/report",session:this.session,clip:H,over:C};this.isOver||this.hass.callWS(V).catch(this.stop)},(this.playedUntil-this.audio.currentTime)*1e3)}}});function O7(M,H){return H==="muted"?`${M} is muted. Turn off its Mute switch to talk to it.`:H==="away"?`${M} is not connected. Check its power and network.`:`Say the wake word in ${M}.`}var z2,e0,t0,N,K2=n(()=>{"use strict";j();f();w();E();y2();P();M0();r0();z2={phase:"idle",heard:"",said:""},e0="tars-room",t0={listening:"listening",awaiting_follow_up:"listening",thinking:"thinking",automation:"thinking",speaking:"speaking"};N=class extends s{constructor(){super(...arguments);this.brief=!1;this.entity="";this.chosen=localStorage.getItem(e0)??"";this.face=z2;this.fillsScreen=!1;this.house=new c(this,()=>this.hass.callWS({type:"tars/house"}))}disconnectedCallback(){super.disconnectedCallback(),this.voice?.stop(),this.following?.stop(),this.following=void 0}get room(){let C=this.brief?this.entity:this.chosen;return this.house.value?.rooms.find(V=>V.entity_id===C)}render(){return this.house.render(C=>{let{heard:V,said:L,phase:r}=this.face,e=this.brief&&this.entity&&!this.room,i=this.room?O7(this.room.name,r):"Type, or press the microphone.";return o`
        <section
          class="stage ${this.fillsScreen?"filling":""}"
          aria-label="Face"
          @fullscreenchange=${()=>this.fillsScreen=!!document.fullscreenElement}
        >
          <div class="row">
            ${this.brief||!C.rooms.length?o`<span></span>`:this.renderRooms(C)}
            ${y(this.fillsScreen?x5:v5,this.fillsScreen?"Leave full screen":"Fill the screen",()=>this.toggleScreen())}
          </div>
          <tars-sphere .mood=${t0[r]??"asleep"}></tars-sphere>
          <div class="caption" aria-live="polite" tabindex="0">
            <p class="heard">${V||(L||r in t0?"":i)}</p>
            <p class="said">${L}</p>
          </div>
        </section>
        ${e?o`<p class="alert">${this.entity} is no TARS satellite. Edit this card.</p>`:A}
        ${this.brief?A:o`<tars-tasks latest .hass=${this.hass}></tars-tasks>`}
        ${this.alert()} ${this.room?A:this.renderInput()}
      `})}renderRooms(C){return o`<select aria-label="Room to follow" @change=${this.choose}>
      <option value="">This browser</option>
      ${C.rooms.map(V=>o`<option value=${V.entity_id} ?selected=${V===this.room}>
            ${V.name}
          </option>`)}
    </select>`}renderInput(){return o`<form class="row" @submit=${this.send}>
      <input
        class="grow"
        name="text"
        aria-label="Ask TARS"
        placeholder="Ask TARS"
        autocomplete="off"
        enterkeyhint="send"
      />
      <button class="round" aria-label="Send">${_(O5)}</button>
      <button
        type="button"
        class="round main"
        aria-label=${this.voice?"Stop":"Talk"}
        @click=${this.toggleVoice}
      >
        ${_(this.voice?f5:_1)}
      </button>
    </form>`}updated(){super.updated();let[C,V]=[this.house.value,this.room?.id??""];if(!C||!this.isConnected||this.following?.house===C&&this.following.room===V)return;this.following?.stop();let L=V?this.hass.connection.subscribeMessage(e=>this.face=e,{type:"tars/follow",room:V},{resubscribe:!1}):void 0,r=()=>{L?.then(e=>e()).catch(()=>{})};this.following={house:C,room:V,stop:r},L&&this.attempt(()=>L)}choose(C){this.voice?.stop(),this.chosen=C.target.value,this.face=z2,localStorage.setItem(e0,this.chosen)}toggleScreen(){this.fillsScreen=!this.fillsScreen,document.fullscreenElement?document.exitFullscreen():this.fillsScreen&&document.fullscreenEnabled&&this.stage.requestFullscreen()}async send(C){let V=C.currentTarget,L=D(C).text?.trim();if(!L)return;this.voice?.stop(),this.face={phase:"thinking",heard:L,said:""},V.reset(),await this.attempt(async()=>{let e=await this.hass.callWS({type:"conversation/process",agent_id:this.house.value?.agent,conversation_id:this.conversationId,language:"en",text:L});this.conversationId=e.conversation_id,this.face={phase:"idle",heard:L,said:e.response.speech.plain?.speech??""}})||(this.face=z2,V.elements.namedItem("text").value||=L)}async toggleVoice(){if(this.voice)return this.voice.stop();let C=new m2(this.hass,V=>this.face=V,()=>[this.voice,this.face]=[void 0,{...this.face,phase:"idle"}]);this.voice=C,await this.attempt(()=>C.start())}};N.styles=[O,Z`
      :host {
        display: flex;
        flex-direction: column;
        gap: 12px;
        height: 100%;
        min-height: 460px;
      }
      :host([brief]) {
        min-height: 0;
      }
      :host([brief]) .stage {
        min-height: 300px;
      }
      /* Particles of light need the dark, whatever the theme. */
      .stage {
        display: flex;
        flex: 1;
        flex-direction: column;
        min-height: 320px;
        padding: 8px;
        border-radius: var(--ha-card-border-radius, 12px);
        background: #070d16;
        color: #e8f1f8;
        color-scheme: dark;
        --accent: #28e1ff;
        --surface: #070d16;
        --primary-text-color: #e8f1f8;
      }
      .stage.filling {
        position: fixed;
        inset: 0;
        z-index: 10;
        border-radius: 0;
      }
      .stage > .row {
        justify-content: space-between;
      }
      tars-sphere {
        flex: 1;
        min-height: 140px;
      }
      .caption {
        min-height: 88px;
        max-height: 40%;
        padding: 8px;
        overflow-y: auto;
        text-align: center;
      }
      .heard {
        color: #a3b6c7;
      }
      .said {
        margin-top: 4px;
        font-size: 1.3rem;
        line-height: 1.35;
      }
      .filling .said {
        font-size: clamp(1.3rem, 3.2vw, 2.6rem);
      }
      form input {
        border-radius: 22px;
        padding: 0 16px;
      }
    `],p([h({type:Boolean})],N.prototype,"brief",2),p([h()],N.prototype,"entity",2),p([u()],N.prototype,"chosen",2),p([u()],N.prototype,"face",2),p([u()],N.prototype,"voice",2),p([u()],N.prototype,"fillsScreen",2),p([C2(".stage")],N.prototype,"stage",2),N=p([x("tars-talk")],N)});var o0={};M5(o0,{Panel:()=>H1});var i0,H1,a0=n(()=>{"use strict";j();f();w();t3();b3();T3();F3();$3();J3();I2();V0();E();K2();P();i0=[{path:"talk",title:"Talk",icon:_1,tag:Q`tars-talk`},{path:"conversations",title:"Conversations",icon:l5,tag:Q`tars-conversations`},{path:"reminders",title:"Reminders",icon:i5,tag:Q`tars-reminders`},{path:"notes",title:"Notes",icon:c5,tag:Q`tars-notes`},{path:"people",title:"People",icon:r5,tag:Q`tars-people`,forAdmins:!0},{path:"review",title:"Review",icon:n5,tag:Q`tars-review`,forAdmins:!0},{path:"models",title:"Models",icon:a5,tag:Q`tars-models`,forAdmins:!0},{path:"status",title:"Status",icon:s5,tag:Q`tars-status`,forAdmins:!0}],H1=class extends s{constructor(){super(...arguments);this.narrow=!1;this.route={prefix:"/tars",path:""};this.followsStates=!0}render(){let C=i0.filter(r=>this.hass.user.is_admin||!r.forAdmins),V=C.find(({path:r})=>this.route.path===`/${r}`)??i0[0],L=this.narrow||this.hass.dockedSidebar==="always_hidden";return o`
      <header>
        ${L?y(u5,"Sidebar",()=>this.toggleMenu()):A}
        <h1>TARS</h1>
      </header>
      <nav aria-label="TARS">
        ${C.map(r=>o`<a
              href="${this.route.prefix}/${r.path}"
              aria-current=${r===V?"page":"false"}
            >
              ${_(r.icon)}${r.title}
            </a>`)}
      </nav>
      <main>${r3`<${V.tag} .hass=${this.hass}></${V.tag}>`}</main>
    `}toggleMenu(){this.dispatchEvent(new Event("hass-toggle-menu",{bubbles:!0,composed:!0}))}};H1.styles=[O,Z`
      :host {
        display: grid;
        grid-template: "title tabs" auto "page page" minmax(0, 1fr) / auto minmax(0, 1fr);
        height: calc(100dvh - var(--safe-area-inset-top, 0px) - var(--safe-area-inset-bottom, 0px));
        background: var(--primary-background-color);
      }
      :host([narrow]) {
        grid-template: "title" auto "page" minmax(0, 1fr) "tabs" auto / minmax(0, 1fr);
      }
      header,
      nav {
        display: flex;
        min-height: var(--header-height, 56px);
        background: var(--sidebar-background-color, var(--surface));
        border-bottom: 1px solid var(--divider-color);
      }
      header {
        grid-area: title;
        align-items: center;
        gap: 8px;
        padding: 0 8px;
      }
      h1 {
        margin: 0 12px;
        font-size: 20px;
        font-weight: 400;
      }
      nav {
        grid-area: tabs;
        justify-content: safe center;
        overflow-x: auto;
      }
      nav a {
        display: flex;
        flex: none;
        align-items: center;
        justify-content: center;
        gap: 8px;
        padding: 0 12px;
        border-bottom: 2px solid transparent;
        color: inherit;
        text-decoration: none;
        outline-offset: -4px;
      }
      nav a[aria-current="page"] {
        border-color: currentColor;
        color: var(--accent);
      }
      :host([narrow]) nav {
        border-top: 1px solid var(--divider-color);
        border-bottom: 0;
      }
      :host([narrow]) nav a {
        flex: 1 0 auto;
        flex-direction: column;
        gap: 2px;
        padding: 0 3px;
        border: 0;
        font-size: 11px;
      }
      main {
        grid-area: page;
        overflow-y: auto;
        padding: 16px;
      }
      main > * {
        max-width: 900px;
        margin: 0 auto;
      }
    `],p([h({type:Boolean,reflect:!0})],H1.prototype,"narrow",2),p([h({attribute:!1})],H1.prototype,"route",2),H1=p([x("tars-panel")],H1)});var d0={};M5(d0,{FaceCard:()=>V1,RemindersCard:()=>x1});var A0,x1,V1,f7,p0=n(()=>{"use strict";f();w();I2();K2();A0=Z`
  :host {
    display: block;
    height: 100%;
    overflow-y: auto;
  }
`,x1=class extends T{setConfig(){}getCardSize(){return 4}getGridOptions(){return{columns:12,rows:"auto",min_columns:9,min_rows:3}}render(){return o`<tars-reminders brief .hass=${this.hass}></tars-reminders>`}};x1.styles=A0,p([h({attribute:!1})],x1.prototype,"hass",2),x1=p([x("tars-reminders-card")],x1);V1=class extends T{constructor(){super(...arguments);this.entity=""}static getConfigForm(){return{schema:[{name:"entity",selector:{entity:{domain:"assist_satellite",integration:"tars"}}}]}}setConfig(C){this.entity=C.entity??""}getCardSize(){return 7}getGridOptions(){return{columns:12,rows:7,min_columns:6,min_rows:6}}render(){return o`<tars-talk brief .entity=${this.entity} .hass=${this.hass}></tars-talk>`}};V1.styles=A0,p([h({attribute:!1})],V1.prototype,"hass",2),p([u()],V1.prototype,"entity",2),V1=p([x("tars-face-card")],V1);f7=window.customCards??=[];f7.push({type:"tars-reminders-card",name:"TARS reminders",description:"Timers, and what is due."},{type:"tars-face-card",name:"TARS face",description:"Follow a room, or talk to TARS."})});await customElements.whenDefined("home-assistant");await Promise.all([Promise.resolve().then(()=>(a0(),o0)),Promise.resolve().then(()=>(p0(),d0))]);
/*! Bundled license information:

@lit/reactive-element/css-tag.js:
  (**
   * @license
   * Copyright 2019 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

@lit/reactive-element/reactive-element.js:
lit-html/lit-html.js:
lit-element/lit-element.js:
@lit/reactive-element/decorators/custom-element.js:
@lit/reactive-element/decorators/property.js:
@lit/reactive-element/decorators/state.js:
@lit/reactive-element/decorators/event-options.js:
@lit/reactive-element/decorators/base.js:
@lit/reactive-element/decorators/query.js:
@lit/reactive-element/decorators/query-all.js:
@lit/reactive-element/decorators/query-async.js:
@lit/reactive-element/decorators/query-assigned-nodes.js:
lit-html/directive.js:
lit-html/directives/repeat.js:
  (**
   * @license
   * Copyright 2017 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

lit-html/is-server.js:
  (**
   * @license
   * Copyright 2022 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

@lit/reactive-element/decorators/query-assigned-elements.js:
  (**
   * @license
   * Copyright 2021 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

lit-html/static.js:
lit-html/directive-helpers.js:
  (**
   * @license
   * Copyright 2020 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)
*/
