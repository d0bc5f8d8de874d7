var U2=Object.defineProperty;var q3=Object.getOwnPropertyDescriptor;var l=(M,H,C)=>()=>{if(C)throw C[0];try{return M&&(H=M(M=0)),H}catch(V){throw C=[V],V}};var G2=(M,H)=>{for(var C in H)U2(M,C,{get:H[C],enumerable:!0})};var m=(M,H,C,V)=>{for(var L=V>1?void 0:V?q3(H,C):H,r=M.length-1,e;r>=0;r--)(e=M[r])&&(L=(V?e(H,C,L):e(L))||L);return V&&L&&U2(H,C,L),L};var Q2,z2,K2,q2,j2,X2,Y2,J2,C5,H5,V5,L5,M5,r5,e5,t5,i5,F1,o5,A5,R1,a5,d5,p5,m1=l(()=>{Q2="M16 17V19H2V17S2 13 9 13 16 17 16 17M12.5 7.5A3.5 3.5 0 1 0 9 11A3.5 3.5 0 0 0 12.5 7.5M15.94 13A5.32 5.32 0 0 1 18 17V19H22V17S22 13.37 15.94 13M15 4A3.39 3.39 0 0 0 13.07 4.59A5 5 0 0 1 13.07 10.41A3.39 3.39 0 0 0 15 11A3.5 3.5 0 0 0 15 4Z",z2="M12,20A7,7 0 0,1 5,13A7,7 0 0,1 12,6A7,7 0 0,1 19,13A7,7 0 0,1 12,20M12,4A9,9 0 0,0 3,13A9,9 0 0,0 12,22A9,9 0 0,0 21,13A9,9 0 0,0 12,4M12.5,8H11V14L15.75,16.85L16.5,15.62L12.5,13.25V8M7.88,3.39L6.6,1.86L2,5.71L3.29,7.24L7.88,3.39M22,5.72L17.4,1.86L16.11,3.39L20.71,7.25L22,5.72Z",K2="M13,13H11V7H13M13,17H11V15H13M12,2A10,10 0 0,0 2,12A10,10 0 0,0 12,22A10,10 0 0,0 22,12A10,10 0 0,0 12,2Z",q2="M21,19V20H3V19L5,17V11C5,7.9 7.03,5.17 10,4.29C10,4.19 10,4.1 10,4A2,2 0 0,1 12,2A2,2 0 0,1 14,4C14,4.1 14,4.19 14,4.29C16.97,5.17 19,7.9 19,11V17L21,19M14,21A2,2 0 0,1 12,23A2,2 0 0,1 10,21",j2="M10 21H14C14 22.1 13.1 23 12 23S10 22.1 10 21M21 19V20H3V19L5 17V11C5 7.9 7 5.2 10 4.3V4C10 2.9 10.9 2 12 2S14 2.9 14 4V4.3C17 5.2 19 7.9 19 11V17L21 19M17 11C17 8.2 14.8 6 12 6S7 8.2 7 11V18H17V11Z",X2="M12,8H4A2,2 0 0,0 2,10V14A2,2 0 0,0 4,16H5V20A1,1 0 0,0 6,21H8A1,1 0 0,0 9,20V16H12L17,20V4L12,8M15,15.6L13,14H4V10H13L15,8.4V15.6M21.5,12C21.5,13.71 20.54,15.26 19,16V8C20.53,8.75 21.5,10.3 21.5,12Z",Y2="M12 2C6.5 2 2 6.5 2 12S6.5 22 12 22 22 17.5 22 12 17.5 2 12 2M10 17L5 12L6.41 10.59L10 14.17L17.59 6.58L19 8L10 17Z",J2="M23 12L20.6 9.2L20.9 5.5L17.3 4.7L15.4 1.5L12 3L8.6 1.5L6.7 4.7L3.1 5.5L3.4 9.2L1 12L3.4 14.8L3.1 18.5L6.7 19.3L8.6 22.5L12 21L15.4 22.5L17.3 19.3L20.9 18.5L20.6 14.8L23 12M18.7 16.9L16 17.5L14.6 19.9L12 18.8L9.4 19.9L8 17.5L5.3 16.9L5.5 14.1L3.7 12L5.5 9.9L5.3 7.1L8 6.5L9.4 4.1L12 5.2L14.6 4.1L16 6.5L18.7 7.1L18.5 9.9L20.3 12L18.5 14.1L18.7 16.9M16.6 7.6L18 9L10 17L6 13L7.4 11.6L10 14.2L16.6 7.6Z",C5="M19,6.41L17.59,5L12,10.59L6.41,5L5,6.41L10.59,12L5,17.59L6.41,19L12,13.41L17.59,19L19,17.59L13.41,12L19,6.41Z",H5="M6,19A2,2 0 0,0 8,21H16A2,2 0 0,0 18,19V7H6V19M8,9H16V19H8V9M15.5,4L14.5,3H9.5L8.5,4H5V6H19V4H15.5Z",V5="M17,12V3A1,1 0 0,0 16,2H3A1,1 0 0,0 2,3V17L6,13H16A1,1 0 0,0 17,12M21,6H19V15H6V17A1,1 0 0,0 7,18H18L22,22V7A1,1 0 0,0 21,6Z",L5="M5,5H10V7H7V10H5V5M14,5H19V10H17V7H14V5M17,14H19V19H14V17H17V14M10,17V19H5V14H7V17H10Z",M5="M14,14H19V16H16V19H14V14M5,14H10V19H8V16H5V14M8,5H10V10H5V8H8V5M19,8V10H14V5H16V8H19Z",r5="M7.5,4A5.5,5.5 0 0,0 2,9.5C2,10 2.09,10.5 2.22,11H6.3L7.57,7.63C7.87,6.83 9.05,6.75 9.43,7.63L11.5,13L12.09,11.58C12.22,11.25 12.57,11 13,11H21.78C21.91,10.5 22,10 22,9.5A5.5,5.5 0 0,0 16.5,4C14.64,4 13,4.93 12,6.34C11,4.93 9.36,4 7.5,4V4M3,12.5A1,1 0 0,0 2,13.5A1,1 0 0,0 3,14.5H5.44L11,20C12,20.9 12,20.9 13,20L18.56,14.5H21A1,1 0 0,0 22,13.5A1,1 0 0,0 21,12.5H13.4L12.47,14.8C12.07,15.81 10.92,15.67 10.55,14.83L8.5,9.5L7.54,11.83C7.39,12.21 7.05,12.5 6.6,12.5H3Z",e5="M16.5 16.25L19.36 17.94L18.61 19.16L15 17V12H16.5V16.25M23 16C23 19.87 19.87 23 16 23C13.62 23 11.53 21.81 10.26 20H4V12H1L11 3L18 9.29C20.89 10.15 23 12.83 23 16M9.29 18C9.11 17.37 9 16.7 9 16C9 12.54 11.5 9.68 14.8 9.11L11 5.69L6 10.19V18H9.29M21 16C21 13.24 18.76 11 16 11S11 13.24 11 16 13.24 21 16 21 21 18.76 21 16Z",t5="M3,6H21V8H3V6M3,11H21V13H3V11M3,16H21V18H3V16Z",i5="M20 2H4C2.9 2 2 2.9 2 4V22L6 18H20C21.1 18 22 17.1 22 16V4C22 2.9 21.1 2 20 2M20 16H5.2L4 17.2V4H20V16Z",F1="M12,2A3,3 0 0,1 15,5V11A3,3 0 0,1 12,14A3,3 0 0,1 9,11V5A3,3 0 0,1 12,2M19,11C19,14.53 16.39,17.44 13,17.93V21H11V17.93C7.61,17.44 5,14.53 5,11H7A5,5 0 0,0 12,16A5,5 0 0,0 17,11H19Z",o5="M14,19H18V5H14M6,19H10V5H6V19Z",A5="M14.06,9L15,9.94L5.92,19H5V18.08L14.06,9M17.66,3C17.41,3 17.15,3.1 16.96,3.29L15.13,5.12L18.88,8.87L20.71,7.04C21.1,6.65 21.1,6 20.71,5.63L18.37,3.29C18.17,3.09 17.92,3 17.66,3M14.06,6.19L3,17.25V21H6.75L17.81,9.94L14.06,6.19Z",R1="M8,5.14V19.14L19,12.14L8,5.14Z",a5="M2,21L23,12L2,3V10L17,12L2,14V21Z",d5="M18,18H6V6H18V18Z",p5="M6,2H18V8H18V8L14,12L18,16V16H18V22H6V16H6V16L10,12L6,8V8H6V2M16,16.5L12,12.5L8,16.5V20H16V16.5M12,11.5L16,7.5V4H8V7.5L12,11.5M10,6H14V6.75L12,8.75L10,6.75V6Z"});var E1,D1,r2,m5,c1,n5,Z,l5,e2,t2=l(()=>{E1=globalThis,D1=E1.ShadowRoot&&(E1.ShadyCSS===void 0||E1.ShadyCSS.nativeShadow)&&"adoptedStyleSheets"in Document.prototype&&"replace"in CSSStyleSheet.prototype,r2=Symbol(),m5=new WeakMap,c1=class{constructor(H,C,V){if(this._$cssResult$=!0,V!==r2)throw Error("CSSResult is not constructable. Use `unsafeCSS` or `css` instead.");this.cssText=H,this.t=C}get styleSheet(){let H=this.o,C=this.t;if(D1&&H===void 0){let V=C!==void 0&&C.length===1;V&&(H=m5.get(C)),H===void 0&&((this.o=H=new CSSStyleSheet).replaceSync(this.cssText),V&&m5.set(C,H))}return H}toString(){return this.cssText}},n5=M=>new c1(typeof M=="string"?M:M+"",void 0,r2),Z=(M,...H)=>{let C=M.length===1?M[0]:H.reduce((V,L,r)=>V+(e=>{if(e._$cssResult$===!0)return e.cssText;if(typeof e=="number")return e;throw Error("Value passed to 'css' function must be a 'css' function result: "+e+". Use 'unsafeCSS' to pass non-literal values, but take care to ensure page security.")})(L)+M[r+1],M[0]);return new c1(C,M,r2)},l5=(M,H)=>{if(D1)M.adoptedStyleSheets=H.map(C=>C instanceof CSSStyleSheet?C:C.styleSheet);else for(let C of H){let V=document.createElement("style"),L=E1.litNonce;L!==void 0&&V.setAttribute("nonce",L),V.textContent=C.cssText,M.appendChild(V)}},e2=D1?M=>M:M=>M instanceof CSSStyleSheet?(H=>{let C="";for(let V of H.cssRules)C+=V.cssText;return n5(C)})(M):M});var j3,X3,Y3,J3,C0,H0,$1,v5,V0,L0,h1,O1,N1,x5,$,f1=l(()=>{t2();t2();({is:j3,defineProperty:X3,getOwnPropertyDescriptor:Y3,getOwnPropertyNames:J3,getOwnPropertySymbols:C0,getPrototypeOf:H0}=Object),$1=globalThis,v5=$1.trustedTypes,V0=v5?v5.emptyScript:"",L0=$1.reactiveElementPolyfillSupport,h1=(M,H)=>M,O1={toAttribute(M,H){switch(H){case Boolean:M=M?V0:null;break;case Object:case Array:M=M==null?M:JSON.stringify(M)}return M},fromAttribute(M,H){let C=M;switch(H){case Boolean:C=M!==null;break;case Number:C=M===null?null:Number(M);break;case Object:case Array:try{C=JSON.parse(M)}catch{C=null}}return C}},N1=(M,H)=>!j3(M,H),x5={attribute:!0,type:String,converter:O1,reflect:!1,useDefault:!1,hasChanged:N1};Symbol.metadata??=Symbol("metadata"),$1.litPropertyMetadata??=new WeakMap;$=class extends HTMLElement{static addInitializer(H){this._$Ei(),(this.l??=[]).push(H)}static get observedAttributes(){return this.finalize(),this._$Eh&&[...this._$Eh.keys()]}static createProperty(H,C=x5){if(C.state&&(C.attribute=!1),this._$Ei(),this.prototype.hasOwnProperty(H)&&((C=Object.create(C)).wrapped=!0),this.elementProperties.set(H,C),!C.noAccessor){let V=Symbol(),L=this.getPropertyDescriptor(H,V,C);L!==void 0&&X3(this.prototype,H,L)}}static getPropertyDescriptor(H,C,V){let{get:L,set:r}=Y3(this.prototype,H)??{get(){return this[C]},set(e){this[C]=e}};return{get:L,set(e){let i=L?.call(this);r?.call(this,e),this.requestUpdate(H,i,V)},configurable:!0,enumerable:!0}}static getPropertyOptions(H){return this.elementProperties.get(H)??x5}static _$Ei(){if(this.hasOwnProperty(h1("elementProperties")))return;let H=H0(this);H.finalize(),H.l!==void 0&&(this.l=[...H.l]),this.elementProperties=new Map(H.elementProperties)}static finalize(){if(this.hasOwnProperty(h1("finalized")))return;if(this.finalized=!0,this._$Ei(),this.hasOwnProperty(h1("properties"))){let C=this.properties,V=[...J3(C),...C0(C)];for(let L of V)this.createProperty(L,C[L])}let H=this[Symbol.metadata];if(H!==null){let C=litPropertyMetadata.get(H);if(C!==void 0)for(let[V,L]of C)this.elementProperties.set(V,L)}this._$Eh=new Map;for(let[C,V]of this.elementProperties){let L=this._$Eu(C,V);L!==void 0&&this._$Eh.set(L,C)}this.elementStyles=this.finalizeStyles(this.styles)}static finalizeStyles(H){let C=[];if(Array.isArray(H)){let V=new Set(H.flat(1/0).reverse());for(let L of V)C.unshift(e2(L))}else H!==void 0&&C.push(e2(H));return C}static _$Eu(H,C){let V=C.attribute;return V===!1?void 0:typeof V=="string"?V:typeof H=="string"?H.toLowerCase():void 0}constructor(){super(),this._$Ep=void 0,this.isUpdatePending=!1,this.hasUpdated=!1,this._$Em=null,this._$Ev()}_$Ev(){this._$ES=new Promise(H=>this.enableUpdating=H),this._$AL=new Map,this._$E_(),this.requestUpdate(),this.constructor.l?.forEach(H=>H(this))}addController(H){(this._$EO??=new Set).add(H),this.renderRoot!==void 0&&this.isConnected&&H.hostConnected?.()}removeController(H){this._$EO?.delete(H)}_$E_(){let H=new Map,C=this.constructor.elementProperties;for(let V of C.keys())this.hasOwnProperty(V)&&(H.set(V,this[V]),delete this[V]);H.size>0&&(this._$Ep=H)}createRenderRoot(){let H=this.shadowRoot??this.attachShadow(this.constructor.shadowRootOptions);return l5(H,this.constructor.elementStyles),H}connectedCallback(){this.renderRoot??=this.createRenderRoot(),this.enableUpdating(!0),this._$EO?.forEach(H=>H.hostConnected?.())}enableUpdating(H){}disconnectedCallback(){this._$EO?.forEach(H=>H.hostDisconnected?.())}attributeChangedCallback(H,C,V){this._$AK(H,V)}_$ET(H,C){let V=this.constructor.elementProperties.get(H),L=this.constructor._$Eu(H,V);if(L!==void 0&&V.reflect===!0){let r=(V.converter?.toAttribute!==void 0?V.converter:O1).toAttribute(C,V.type);this._$Em=H,r==null?this.removeAttribute(L):this.setAttribute(L,r),this._$Em=null}}_$AK(H,C){let V=this.constructor,L=V._$Eh.get(H);if(L!==void 0&&this._$Em!==L){let r=V.getPropertyOptions(L),e=typeof r.converter=="function"?{fromAttribute:r.converter}:r.converter?.fromAttribute!==void 0?r.converter:O1;this._$Em=L;let i=e.fromAttribute(C,r.type);this[L]=i??this._$Ej?.get(L)??i,this._$Em=null}}requestUpdate(H,C,V,L=!1,r){if(H!==void 0){let e=this.constructor;if(L===!1&&(r=this[H]),V??=e.getPropertyOptions(H),!((V.hasChanged??N1)(r,C)||V.useDefault&&V.reflect&&r===this._$Ej?.get(H)&&!this.hasAttribute(e._$Eu(H,V))))return;this.C(H,C,V)}this.isUpdatePending===!1&&(this._$ES=this._$EP())}C(H,C,{useDefault:V,reflect:L,wrapped:r},e){V&&!(this._$Ej??=new Map).has(H)&&(this._$Ej.set(H,e??C??this[H]),r!==!0||e!==void 0)||(this._$AL.has(H)||(this.hasUpdated||V||(C=void 0),this._$AL.set(H,C)),L===!0&&this._$Em!==H&&(this._$Eq??=new Set).add(H))}async _$EP(){this.isUpdatePending=!0;try{await this._$ES}catch(C){Promise.reject(C)}let H=this.scheduleUpdate();return H!=null&&await H,!this.isUpdatePending}scheduleUpdate(){return this.performUpdate()}performUpdate(){if(!this.isUpdatePending)return;if(!this.hasUpdated){if(this.renderRoot??=this.createRenderRoot(),this._$Ep){for(let[L,r]of this._$Ep)this[L]=r;this._$Ep=void 0}let V=this.constructor.elementProperties;if(V.size>0)for(let[L,r]of V){let{wrapped:e}=r,i=this[L];e!==!0||this._$AL.has(L)||i===void 0||this.C(L,void 0,r,i)}}let H=!1,C=this._$AL;try{H=this.shouldUpdate(C),H?(this.willUpdate(C),this._$EO?.forEach(V=>V.hostUpdate?.()),this.update(C)):this._$EM()}catch(V){throw H=!1,this._$EM(),V}H&&this._$AE(C)}willUpdate(H){}_$AE(H){this._$EO?.forEach(C=>C.hostUpdated?.()),this.hasUpdated||(this.hasUpdated=!0,this.firstUpdated(H)),this.updated(H)}_$EM(){this._$AL=new Map,this.isUpdatePending=!1}get updateComplete(){return this.getUpdateComplete()}getUpdateComplete(){return this._$ES}shouldUpdate(H){return!0}update(H){this._$Eq&&=this._$Eq.forEach(C=>this._$ET(C,this[C])),this._$EM()}updated(H){}firstUpdated(H){}};$.elementStyles=[],$.shadowRootOptions={mode:"open"},$[h1("elementProperties")]=new Map,$[h1("finalized")]=new Map,L0?.({ReactiveElement:$}),($1.reactiveElementVersions??=[]).push("2.1.2")});function w5(M,H){if(!d2(M)||!M.hasOwnProperty("raw"))throw Error("invalid template strings array");return s5!==void 0?s5.createHTML(H):H}function L1(M,H,C=M,V){if(H===W)return H;let L=V!==void 0?C._$Co?.[V]:C._$Cl,r=w1(H)?void 0:H._$litDirective$;return L?.constructor!==r&&(L?._$AO?.(!1),r===void 0?L=void 0:(L=new r(M),L._$AT(M,C,V)),V!==void 0?(C._$Co??=[])[V]=L:C._$Cl=L),L!==void 0&&(H=L1(M,L._$AS(M,H.values),L,V)),H}var o2,Z5,W1,s5,A2,N,a2,M0,V1,k1,w1,d2,f5,i2,g1,u5,S5,C1,c5,h5,g5,p2,A,l1,k5,W,d,O5,H1,y5,y1,_1,n1,M1,I1,U1,G1,Q1,b5,r0,B5,r1=l(()=>{o2=globalThis,Z5=M=>M,W1=o2.trustedTypes,s5=W1?W1.createPolicy("lit-html",{createHTML:M=>M}):void 0,A2="$lit$",N=`lit$${Math.random().toFixed(9).slice(2)}$`,a2="?"+N,M0=`<${a2}>`,V1=document,k1=()=>V1.createComment(""),w1=M=>M===null||typeof M!="object"&&typeof M!="function",d2=Array.isArray,f5=M=>d2(M)||typeof M?.[Symbol.iterator]=="function",i2=`[ 	
\f\r]`,g1=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,u5=/-->/g,S5=/>/g,C1=RegExp(`>|${i2}(?:([^\\s"'>=/]+)(${i2}*=${i2}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),c5=/'/g,h5=/"/g,g5=/^(?:script|style|textarea|title)$/i,p2=M=>(H,...C)=>({_$litType$:M,strings:H,values:C}),A=p2(1),l1=p2(2),k5=p2(3),W=Symbol.for("lit-noChange"),d=Symbol.for("lit-nothing"),O5=new WeakMap,H1=V1.createTreeWalker(V1,129);y5=(M,H)=>{let C=M.length-1,V=[],L,r=H===2?"<svg>":H===3?"<math>":"",e=g1;for(let i=0;i<C;i++){let t=M[i],o,p,a=-1,n=0;for(;n<t.length&&(e.lastIndex=n,p=e.exec(t),p!==null);)n=e.lastIndex,e===g1?p[1]==="!--"?e=u5:p[1]!==void 0?e=S5:p[2]!==void 0?(g5.test(p[2])&&(L=RegExp("</"+p[2],"g")),e=C1):p[3]!==void 0&&(e=C1):e===C1?p[0]===">"?(e=L??g1,a=-1):p[1]===void 0?a=-2:(a=e.lastIndex-p[2].length,o=p[1],e=p[3]===void 0?C1:p[3]==='"'?h5:c5):e===h5||e===c5?e=C1:e===u5||e===S5?e=g1:(e=C1,L=void 0);let v=e===C1&&M[i+1].startsWith("/>")?" ":"";r+=e===g1?t+M0:a>=0?(V.push(o),t.slice(0,a)+A2+t.slice(a)+N+v):t+N+(a===-2?i:v)}return[w5(M,r+(M[C]||"<?>")+(H===2?"</svg>":H===3?"</math>":"")),V]},y1=class M{constructor({strings:H,_$litType$:C},V){let L;this.parts=[];let r=0,e=0,i=H.length-1,t=this.parts,[o,p]=y5(H,C);if(this.el=M.createElement(o,V),H1.currentNode=this.el.content,C===2||C===3){let a=this.el.content.firstChild;a.replaceWith(...a.childNodes)}for(;(L=H1.nextNode())!==null&&t.length<i;){if(L.nodeType===1){if(L.hasAttributes())for(let a of L.getAttributeNames())if(a.endsWith(A2)){let n=p[e++],v=L.getAttribute(a).split(N),x=/([.?@])?(.*)/.exec(n);t.push({type:1,index:r,name:x[2],strings:v,ctor:x[1]==="."?I1:x[1]==="?"?U1:x[1]==="@"?G1:M1}),L.removeAttribute(a)}else a.startsWith(N)&&(t.push({type:6,index:r}),L.removeAttribute(a));if(g5.test(L.tagName)){let a=L.textContent.split(N),n=a.length-1;if(n>0){L.textContent=W1?W1.emptyScript:"";for(let v=0;v<n;v++)L.append(a[v],k1()),H1.nextNode(),t.push({type:2,index:++r});L.append(a[n],k1())}}}else if(L.nodeType===8)if(L.data===a2)t.push({type:2,index:r});else{let a=-1;for(;(a=L.data.indexOf(N,a+1))!==-1;)t.push({type:7,index:r}),a+=N.length-1}r++}}static createElement(H,C){let V=V1.createElement("template");return V.innerHTML=H,V}};_1=class{constructor(H,C){this._$AV=[],this._$AN=void 0,this._$AD=H,this._$AM=C}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(H){let{el:{content:C},parts:V}=this._$AD,L=(H?.creationScope??V1).importNode(C,!0);H1.currentNode=L;let r=H1.nextNode(),e=0,i=0,t=V[0];for(;t!==void 0;){if(e===t.index){let o;t.type===2?o=new n1(r,r.nextSibling,this,H):t.type===1?o=new t.ctor(r,t.name,t.strings,this,H):t.type===6&&(o=new Q1(r,this,H)),this._$AV.push(o),t=V[++i]}e!==t?.index&&(r=H1.nextNode(),e++)}return H1.currentNode=V1,L}p(H){let C=0;for(let V of this._$AV)V!==void 0&&(V.strings!==void 0?(V._$AI(H,V,C),C+=V.strings.length-2):V._$AI(H[C])),C++}},n1=class M{get _$AU(){return this._$AM?._$AU??this._$Cv}constructor(H,C,V,L){this.type=2,this._$AH=d,this._$AN=void 0,this._$AA=H,this._$AB=C,this._$AM=V,this.options=L,this._$Cv=L?.isConnected??!0}get parentNode(){let H=this._$AA.parentNode,C=this._$AM;return C!==void 0&&H?.nodeType===11&&(H=C.parentNode),H}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(H,C=this){H=L1(this,H,C),w1(H)?H===d||H==null||H===""?(this._$AH!==d&&this._$AR(),this._$AH=d):H!==this._$AH&&H!==W&&this._(H):H._$litType$!==void 0?this.$(H):H.nodeType!==void 0?this.T(H):f5(H)?this.k(H):this._(H)}O(H){return this._$AA.parentNode.insertBefore(H,this._$AB)}T(H){this._$AH!==H&&(this._$AR(),this._$AH=this.O(H))}_(H){this._$AH!==d&&w1(this._$AH)?this._$AA.nextSibling.data=H:this.T(V1.createTextNode(H)),this._$AH=H}$(H){let{values:C,_$litType$:V}=H,L=typeof V=="number"?this._$AC(H):(V.el===void 0&&(V.el=y1.createElement(w5(V.h,V.h[0]),this.options)),V);if(this._$AH?._$AD===L)this._$AH.p(C);else{let r=new _1(L,this),e=r.u(this.options);r.p(C),this.T(e),this._$AH=r}}_$AC(H){let C=O5.get(H.strings);return C===void 0&&O5.set(H.strings,C=new y1(H)),C}k(H){d2(this._$AH)||(this._$AH=[],this._$AR());let C=this._$AH,V,L=0;for(let r of H)L===C.length?C.push(V=new M(this.O(k1()),this.O(k1()),this,this.options)):V=C[L],V._$AI(r),L++;L<C.length&&(this._$AR(V&&V._$AB.nextSibling,L),C.length=L)}_$AR(H=this._$AA.nextSibling,C){for(this._$AP?.(!1,!0,C);H!==this._$AB;){let V=Z5(H).nextSibling;Z5(H).remove(),H=V}}setConnected(H){this._$AM===void 0&&(this._$Cv=H,this._$AP?.(H))}},M1=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(H,C,V,L,r){this.type=1,this._$AH=d,this._$AN=void 0,this.element=H,this.name=C,this._$AM=L,this.options=r,V.length>2||V[0]!==""||V[1]!==""?(this._$AH=Array(V.length-1).fill(new String),this.strings=V):this._$AH=d}_$AI(H,C=this,V,L){let r=this.strings,e=!1;if(r===void 0)H=L1(this,H,C,0),e=!w1(H)||H!==this._$AH&&H!==W,e&&(this._$AH=H);else{let i=H,t,o;for(H=r[0],t=0;t<r.length-1;t++)o=L1(this,i[V+t],C,t),o===W&&(o=this._$AH[t]),e||=!w1(o)||o!==this._$AH[t],o===d?H=d:H!==d&&(H+=(o??"")+r[t+1]),this._$AH[t]=o}e&&!L&&this.j(H)}j(H){H===d?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,H??"")}},I1=class extends M1{constructor(){super(...arguments),this.type=3}j(H){this.element[this.name]=H===d?void 0:H}},U1=class extends M1{constructor(){super(...arguments),this.type=4}j(H){this.element.toggleAttribute(this.name,!!H&&H!==d)}},G1=class extends M1{constructor(H,C,V,L,r){super(H,C,V,L,r),this.type=5}_$AI(H,C=this){if((H=L1(this,H,C,0)??d)===W)return;let V=this._$AH,L=H===d&&V!==d||H.capture!==V.capture||H.once!==V.once||H.passive!==V.passive,r=H!==d&&(V===d||L);L&&this.element.removeEventListener(this.name,this,V),r&&this.element.addEventListener(this.name,this,H),this._$AH=H}handleEvent(H){typeof this._$AH=="function"?this._$AH.call(this.options?.host??this.element,H):this._$AH.handleEvent(H)}},Q1=class{constructor(H,C,V){this.element=H,this.type=6,this._$AN=void 0,this._$AM=C,this.options=V}get _$AU(){return this._$AM._$AU}_$AI(H){L1(this,H)}},b5={M:A2,P:N,A:a2,C:1,L:y5,R:_1,D:f5,V:L1,I:n1,H:M1,N:U1,U:G1,B:I1,F:Q1},r0=o2.litHtmlPolyfillSupport;r0?.(y1,n1),(o2.litHtmlVersions??=[]).push("3.3.3");B5=(M,H,C)=>{let V=C?.renderBefore??H,L=V._$litPart$;if(L===void 0){let r=C?.renderBefore??null;V._$litPart$=L=new n1(H.insertBefore(k1(),r),r,void 0,C??{})}return L._$AI(M),L}});var m2,w,e0,P5=l(()=>{f1();f1();r1();r1();m2=globalThis,w=class extends ${constructor(){super(...arguments),this.renderOptions={host:this},this._$Do=void 0}createRenderRoot(){let H=super.createRenderRoot();return this.renderOptions.renderBefore??=H.firstChild,H}update(H){let C=this.render();this.hasUpdated||(this.renderOptions.isConnected=this.isConnected),super.update(H),this._$Do=B5(C,this.renderRoot,this.renderOptions)}connectedCallback(){super.connectedCallback(),this._$Do?.setConnected(!0)}disconnectedCallback(){super.disconnectedCallback(),this._$Do?.setConnected(!1)}render(){return W}};w._$litElement$=!0,w.finalized=!0,m2.litElementHydrateSupport?.({LitElement:w});e0=m2.litElementPolyfillSupport;e0?.({LitElement:w});(m2.litElementVersions??=[]).push("4.2.2")});var T5=l(()=>{});var f=l(()=>{f1();r1();P5();T5()});var s,F5=l(()=>{s=M=>(H,C)=>{C!==void 0?C.addInitializer(()=>{customElements.define(M,H)}):customElements.define(M,H)}});function u(M){return(H,C)=>typeof C=="object"?i0(M,H,C):((V,L,r)=>{let e=L.hasOwnProperty(r);return L.constructor.createProperty(r,V),e?Object.getOwnPropertyDescriptor(L,r):void 0})(M,H,C)}var t0,i0,n2=l(()=>{f1();t0={attribute:!0,type:String,converter:O1,reflect:!1,hasChanged:N1},i0=(M=t0,H,C)=>{let{kind:V,metadata:L}=C,r=globalThis.litPropertyMetadata.get(L);if(r===void 0&&globalThis.litPropertyMetadata.set(L,r=new Map),V==="setter"&&((M=Object.create(M)).wrapped=!0),r.set(C.name,M),V==="accessor"){let{name:e}=C;return{set(i){let t=H.get.call(this);H.set.call(this,i),this.requestUpdate(e,t,M,!0,i)},init(i){return i!==void 0&&this.C(e,void 0,M,i),i}}}if(V==="setter"){let{name:e}=C;return function(i){let t=this[e];H.call(this,i),this.requestUpdate(e,t,M,!0,i)}}throw Error("Unsupported decorator location: "+V)}});function S(M){return u({...M,state:!0,attribute:!1})}var R5=l(()=>{n2();});var E5=l(()=>{});var e1,v1=l(()=>{e1=(M,H,C)=>(C.configurable=!0,C.enumerable=!0,Reflect.decorate&&typeof H!="object"&&Object.defineProperty(M,H,C),C)});function z1(M,H){return(C,V,L)=>{let r=e=>e.renderRoot?.querySelector(M)??null;if(H){let{get:e,set:i}=typeof V=="object"?C:L??(()=>{let t=Symbol();return{get(){return this[t]},set(o){this[t]=o}}})();return e1(C,V,{get(){let t=e.call(this);return t===void 0&&(t=r(this),(t!==null||this.hasUpdated)&&i.call(this,t)),t}})}return e1(C,V,{get(){return r(this)}})}}var D5=l(()=>{v1();});var $5=l(()=>{v1();});var N5=l(()=>{v1();});var W5=l(()=>{v1();});var _5=l(()=>{v1();});var y=l(()=>{F5();n2();R5();E5();D5();$5();N5();W5();_5()});var U5,o0,x1,I5,l2,G5,G7,Q7,Q5=l(()=>{r1();U5=Symbol.for(""),o0=M=>{if(M?.r===U5)return M?._$litStatic$},x1=(M,...H)=>({_$litStatic$:H.reduce((C,V,L)=>C+(r=>{if(r._$litStatic$!==void 0)return r._$litStatic$;throw Error(`Value passed to 'literal' function must be a 'literal' result: ${r}. Use 'unsafeStatic' to pass non-literal values, but
            take care to ensure page security.`)})(V)+M[L+1],M[0]),r:U5}),I5=new Map,l2=M=>(H,...C)=>{let V=C.length,L,r,e=[],i=[],t,o=0,p=!1;for(;o<V;){for(t=H[o];o<V&&(r=C[o],(L=o0(r))!==void 0);)t+=L+H[++o],p=!0;o!==V&&i.push(r),e.push(t),o++}if(o===V&&e.push(H[V]),p){let a=e.join("$$lit$$");(H=I5.get(a))===void 0&&(e.raw=e,I5.set(a,H=e)),C=i}return M(H,...C)},G5=l2(A),G7=l2(l1),Q7=l2(k5)});var z5=l(()=>{Q5()});var K5,q5,K1,j5=l(()=>{K5={ATTRIBUTE:1,CHILD:2,PROPERTY:3,BOOLEAN_ATTRIBUTE:4,EVENT:5,ELEMENT:6},q5=M=>(...H)=>({_$litDirective$:M,values:H}),K1=class{constructor(H){}get _$AU(){return this._$AM._$AU}_$AT(H,C,V){this._$Ct=H,this._$AM=C,this._$Ci=V}_$AS(H,C){return this.update(H,C)}update(H,C){return this.render(...C)}}});var A0,X5,Y5,Z1,z,a0,J5,C3,q1,H3=l(()=>{r1();({I:A0}=b5),X5=M=>M,Y5=()=>document.createComment(""),Z1=(M,H,C)=>{let V=M._$AA.parentNode,L=H===void 0?M._$AB:H._$AA;if(C===void 0){let r=V.insertBefore(Y5(),L),e=V.insertBefore(Y5(),L);C=new A0(r,e,M,M.options)}else{let r=C._$AB.nextSibling,e=C._$AM,i=e!==M;if(i){let t;C._$AQ?.(M),C._$AM=M,C._$AP!==void 0&&(t=M._$AU)!==e._$AU&&C._$AP(t)}if(r!==L||i){let t=C._$AA;for(;t!==r;){let o=X5(t).nextSibling;X5(V).insertBefore(t,L),t=o}}}return C},z=(M,H,C=M)=>(M._$AI(H,C),M),a0={},J5=(M,H=a0)=>M._$AH=H,C3=M=>M._$AH,q1=M=>{M._$AR(),M._$AA.remove()}});var V3,t1,L3=l(()=>{r1();j5();H3();V3=(M,H,C)=>{let V=new Map;for(let L=H;L<=C;L++)V.set(M[L],L);return V},t1=q5(class extends K1{constructor(M){if(super(M),M.type!==K5.CHILD)throw Error("repeat() can only be used in text expressions")}dt(M,H,C){let V;C===void 0?C=H:H!==void 0&&(V=H);let L=[],r=[],e=0;for(let i of M)L[e]=V?V(i,e):e,r[e]=C(i,e),e++;return{values:r,keys:L}}render(M,H,C){return this.dt(M,H,C).values}update(M,[H,C,V]){let L=C3(M),{values:r,keys:e}=this.dt(H,C,V);if(!Array.isArray(L))return this.ut=e,r;let i=this.ut??=[],t=[],o,p,a=0,n=L.length-1,v=0,x=r.length-1;for(;a<=n&&v<=x;)if(L[a]===null)a++;else if(L[n]===null)n--;else if(i[a]===e[v])t[v]=z(L[a],r[v]),a++,v++;else if(i[n]===e[x])t[x]=z(L[n],r[x]),n--,x--;else if(i[a]===e[x])t[x]=z(L[a],r[x]),Z1(M,t[x+1],L[a]),a++,x--;else if(i[n]===e[v])t[v]=z(L[n],r[v]),Z1(M,L[a],L[n]),n--,v++;else if(o===void 0&&(o=V3(e,v,x),p=V3(i,a,n)),o.has(i[a]))if(o.has(i[n])){let O=p.get(e[v]),Q=O!==void 0?L[O]:null;if(Q===null){let J=Z1(M,L[a]);z(J,r[v]),t[v]=J}else t[v]=z(Q,r[v]),Z1(M,L[a],Q),L[O]=null;v++}else q1(L[n]),n--;else q1(L[a]),a++;for(;v<=x;){let O=Z1(M,t[x+1]);z(O,r[v]),t[v++]=O}for(;a<=n;){let O=L[a++];O!==null&&q1(O)}return this.ut=e,J5(M,t),W}})});var j1=l(()=>{L3()});var g,_=l(()=>{"use strict";f();g=Z`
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
`});async function b(M,H,C={}){return(await M.callWS({type:"call_service",domain:"tars",service:H,service_data:C,return_response:/^(list|link)_/.test(H)})).response}function F(M,H){return M.states[H]?.attributes.friendly_name??H}function v2(M){let{code:H,message:C}=M??{};return H==="unknown_command"?"TARS is not set up, or is starting.":C?.replace(/^Validation error: /,"")??"Home Assistant is not answering."}var K=l(()=>{"use strict"});function R(M){return A`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
    ${l1`<path d=${M} />`}
  </svg>`}function P(M,H,C){return A`<button
    type="button"
    class="round"
    title=${H}
    aria-label=${H}
    @click=${C}
  >
    ${R(M)}
  </button>`}function E(M){return M.preventDefault(),Object.fromEntries(new FormData(M.currentTarget))}var d0,p0,c,h,s1,D=l(()=>{"use strict";f();y();K();_();d0={type:"tars/subscribe"},p0=2e3,c=class extends w{constructor(){super(...arguments);this.problem="";this.followsStates=!1;this.isAsked=!1}static{this.styles=[g]}shouldUpdate(C){let V=C.get("hass"),L=V&&C.size===1&&V.locale===this.hass.locale;return!!this.hass&&(this.followsStates||this.isAsked||!L)}redraw(){this.isAsked=!0,this.requestUpdate()}updated(){this.isAsked=!1}async attempt(C){this.problem="";try{return await C(),!0}catch(V){return this.problem=v2(V),!1}}alert(){return this.problem?A`<p class="alert" role="alert">${this.problem}</p>`:d}};m([u({attribute:!1})],c.prototype,"hass",2),m([S()],c.prototype,"problem",2);h=class{constructor(H,C,V){this.host=H;this.fetch=C;this.topic=V;this.error="";this.running=!1;this.again=!1;this.refresh=()=>{this.again=!0,this.running||this.run()};H.addController(this)}hostConnected(){this.host.redraw()}hostUpdate(){if(this.stop||!this.host.isConnected)return;let{connection:H}=this.host.hass,C,V,L=i=>{(i===this.topic||i==="loaded")&&this.refresh()},r=()=>{window.clearTimeout(V);let i=H.subscribeMessage(L,d0,{resubscribe:!1});C=i,i.catch(()=>{C===i&&(V=window.setTimeout(r,p0))}),this.refresh()},e=()=>C=void 0;H.addEventListener("ready",r),H.addEventListener("disconnected",e),this.stop=()=>{H.removeEventListener("ready",r),H.removeEventListener("disconnected",e),window.clearTimeout(V),C?.then(i=>i()).catch(()=>{}),e()},r()}hostDisconnected(){this.stop?.(),this.stop=void 0}async run(){for(this.running=!0;this.again;){this.again=!1;try{this.value=await this.fetch(),this.error=""}catch(H){this.error=v2(H)}this.host.redraw()}this.running=!1}render(H){let C=A`<div class="alert" role="alert">
      ${this.error} <button @click=${this.refresh}>Try again</button>
    </div>`,V=this.error?d:A`<p class="empty" role="status">Loading…</p>`;return[this.error?C:d,this.value===void 0?V:H(this.value)]}},s1=class{constructor(H,C,V){this.ms=C;this.tick=V;H.addController(this)}hostConnected(){this.timer=window.setInterval(()=>{document.hidden||this.tick()},this.ms)}hostDisconnected(){window.clearInterval(this.timer)}}});function Z2(M){return M.locale.time_zone==="local"?void 0:M.config.time_zone}function x2(M,H,C){let{language:V,time_format:L,date_format:r}=M.locale,e=C.day?r:L,i=V.startsWith("en")&&n0[e]||V;return H.toLocaleString(e==="system"?void 0:i,{timeZone:Z2(M),hourCycle:{12:"h12",24:"h23"}[L],...C})}function X1(M,H){return H.toLocaleString("sv-SE",{timeZone:Z2(M)}).replace(" ","T").slice(0,16)}function M3(M,H){let C=Date.parse(`${H}Z`),V=L=>L+C-Date.parse(`${X1(M,new Date(L))}Z`);return new Date(V(V(C)))}function I(M,H){let C=new Date(H),[V,L]=[C,new Date].map(t=>X1(M,t).slice(0,10)),r=Math.round((Date.parse(V??"")-Date.parse(L??""))/864e5),e=x2(M,C,{hour:"numeric",minute:"2-digit"});if(Math.abs(r)<=1)return`${new Intl.RelativeTimeFormat(M.locale.language,{numeric:"auto"}).format(r,"day")}, ${e}`;let i=Math.abs(r)>180?"numeric":void 0;return`${x2(M,C,{weekday:"short",day:"numeric",month:"short",year:i})}, ${e}`}function b1(M,H){return x2(M,new Date(H),{day:"numeric",month:"short",timeZone:"UTC"})}function k(M,H,C){let V={style:C?"unit":"decimal",unit:C,maximumFractionDigits:1},{language:L,number_format:r}=M.locale,e=H.toLocaleString(r==="system"?void 0:m0[r]??L,{maximumFractionDigits:1,useGrouping:r!=="none"}),i=H.toLocaleString(L,{maximumFractionDigits:1});return H.toLocaleString(L,V).replace(i,e)}function r3(M){let H=Math.max(0,Math.ceil(M)),C=r=>String(r).padStart(2,"0"),[V,L]=[Math.floor(H/3600),Math.floor(H/60)%60];return`${V?`${V}:${C(L)}`:L}:${C(H%60)}`}function B(M){return M.charAt(0).toUpperCase()+M.slice(1)}function e3(M){let H=new Date,[C,V]=[Z2(M),M.config.time_zone].map(L=>H.toLocaleString("sv-SE",{timeZone:L}));return C!==V}var m0,n0,q=l(()=>{"use strict";m0={comma_decimal:"en-US",decimal_comma:"de",space_comma:"fr",quote_decimal:"de-CH",none:"en-US"},n0={DMY:"en-GB",MDY:"en-US"}});function A3(M,H){let C=H.at(-1);if(!C)return A`<p class="empty">Speak to TARS, and its speed will show here.</p>`;let V=t=>k(M,t,"millisecond"),L=Math.ceil(Math.max(1,...H.map(t=>t.p95_ms))/500)*500,r=Date.parse(C.day)-(i3-1)*t3,e=t=>`${b1(M,t.day)}: median ${V(t.median_ms)}, p95 ${V(t.p95_ms)}, ${t.turns} turns`,i=(t,o)=>{let p=(Date.parse(t.day)-r)/t3+1,a=100*t[`${o}_ms`]/L;return A`<div
      class=${o}
      title=${e(t)}
      style="grid-column: ${p}; height: ${a}%"
    ></div>`};return A`
    <p class="soft">
      ${b1(M,C.day)}: <span class="key median"></span> median ${V(C.median_ms)},
      <span class="key p95"></span> p95 ${V(C.p95_ms)}
    </p>
    <div class="chart soft" role="img" aria-label=${H.map(e).join(". ")}>
      <div class="scale"><span>${k(M,L/1e3,"second")}</span><span>0</span></div>
      <div class="days">${H.map(t=>[i(t,"p95"),i(t,"median")])}</div>
      <div class="row ends">
        <span>${b1(M,new Date(r).toISOString())}</span>
        <span>${b1(M,C.day)}</span>
      </div>
    </div>
  `}var i3,t3,o3,a3=l(()=>{"use strict";f();q();i3=30,t3=864e5,o3=Z`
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
    grid-template: 96px / repeat(${i3}, 1fr);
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
`});function p3(M){return M.model?`${M.provider} (${M.model})`:M.provider}function x0(M){let H=M.steps.findLast(C=>C.stage==="model"&&!C.failure&&!C.dropped);return H?p3(H):M.steps.some(C=>C.stage==="automation")?"Your automation":"No model"}function m3(M,H){let{first_sound_ms:C,speech_end_ms:V}=H,L=[H.who??"Guest",H.room??v0[H.channel]??H.channel,I(M,H.started),x0(H),C!==null&&V!==null&&k(M,C-V,"millisecond")],r=A`<span class=${H.ending==="failed"?"bad":""}
      >${s2[H.ending]}</span
    >
    ·`;return A`<summary>
    <p class="heard">${H.heard||"(No words)"}</p>
    <p>${H.said}</p>
    <p class="soft">
      ${H.ending==="answered"?d:r} ${L.filter(Boolean).join(" \xB7 ")}
    </p>
  </summary>`}function n3(M,H){let C=Math.max(1,...H.steps.map(t=>t.end_ms??t.start_ms)),V=t=>`${100*t/C}%`,L=H.speech_end_ms===null?d:A`<div class="mark" style="left: ${V(H.speech_end_ms)}"></div>`,r=t=>{let o=(t.end_ms??C)-t.start_ms,p=t.failure?"failed":t.dropped?"dropped":"";return A`<div class="track" aria-hidden="true">
        <div
          class="bar ${p}"
          style="left: ${V(t.start_ms)}; width: ${V(o)}"
        ></div>
        ${L}
      </div>
      <p class="soft ${t.failure?"bad":""}">
        ${p3(t)},
        ${k(M,o,"millisecond")}${p&&`, ${p}`}${t.failure&&`: ${t.failure}`}
      </p>`},e=l0.map(t=>[t,H.steps.filter(o=>o.stage===t)]),i=H.done.map(t=>B(t.replace(/\b\w+\.\w+/,o=>F(M,o)).replace(/^\w+/,o=>o.replaceAll("_"," "))));return A`
    ${H.failure?A`<p class="alert">Failed at ${H.failure}</p>`:d}
    ${i.map(t=>A`<p>${t}</p>`)}
    <dl class="lanes">
      ${e.map(([t,o])=>o.length?A`<dt>${B(t)}</dt>
              <dd>${o.map(r)}</dd>`:d)}
    </dl>
    ${L===d?d:A`<p class="soft">The upright line marks the last word.</p>`}
  `}var l0,v0,s2,d3,l3=l(()=>{"use strict";f();q();K();l0=["hearing","quick","automation","model","house","voice","playback"],v0={assist:"Typed",later:"Scheduled",telegram:"Telegram"},s2={answered:"Answered",interrupted:"Interrupted",nothing_heard:"Nothing heard",failed:"Failed"},d3=Z`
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
`});var i1,v3=l(()=>{"use strict";f();y();j1();_();D();a3();l3();i1=class extends c{constructor(){super(...arguments);this.filters={};this.opened=new Set;this.pages=1;this.turns=new h(this,()=>this.fetch(),"turns");this.house=new h(this,()=>this.hass.callWS({type:"tars/house"}));this.speed=new h(this,()=>this.hass.callWS({type:"tars/speed"}),"turns")}async fetch(){let C={turns:[],has_more:!0};for(let V=0;V<this.pages&&C.has_more;V++){let L=C.turns.at(-1)?.id,r=await this.hass.callWS({type:"tars/turns",...this.filters,before:L});C.turns.push(...r.turns),C.has_more=r.has_more}return C}render(){return A`<div class="stack">
      <section class="card">
        <h2>Time to first sound</h2>
        ${this.speed.render(C=>A3(this.hass,C))}
      </section>
      <section class="card">
        <h2>${this.hass.user.is_admin?"Conversations":"Your conversations"}</h2>
        ${this.renderFilters()} ${this.alert()}
        ${this.turns.render(C=>this.renderTurns(C))}
      </section>
    </div>`}renderFilters(){let{rooms:C=[],people:V=[]}=this.house.value??{},L=(r,e,i,t)=>A`<select class="grow" name=${r} aria-label=${e}>
        <option value="">${i}</option>
        ${t.map(([o,p])=>A`<option value=${o??""}>${p??o}</option>`)}
      </select>`;return A`<form class="row wrap" role="search" @input=${this.filter} @submit=${this.filter}>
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
        ${this.hass.user.is_admin?L("person","Person","Person",V.map(({id:r,name:e})=>[r,e])):d}
        ${L("ending","Result","Result",Object.entries(s2))}
      </div>
    </form>`}renderTurns({turns:C,has_more:V}){let L=Object.keys(this.filters).length>0;return C.length?A`<ul class="list">
        ${t1(C,r=>r.id,r=>this.renderTurn(r))}
      </ul>
      <div class="row wrap">
        ${V?A`<button @click=${this.showOlder}>Show older</button>`:d}
        ${L?d:A`<button class="bad" @click=${this.deleteAll}>Delete all</button>`}
      </div>`:A`<p class="empty">
        ${L?"Nothing fits. Try fewer words or filters.":"Nothing yet. Ask TARS something on the Talk page."}
      </p>`}renderTurn(C){return A`<li>
      <details @toggle=${()=>this.opened=new Set(this.opened).add(C.id)}>
        ${m3(this.hass,C)}
        ${this.opened.has(C.id)?A`<div class="stack details">
                ${n3(this.hass,C)}
                <div>
                  <button class="bad" @click=${()=>this.delete([C.id])}>
                    Delete this turn
                  </button>
                </div>
              </div>`:d}
      </details>
    </li>`}filter(C){this.filters=Object.fromEntries(Object.entries(E(C)).filter(([,V])=>V.trim())),this.pages=1,this.turns.refresh()}showOlder(){this.pages++,this.turns.refresh()}async deleteAll(){let C=this.hass.user.is_admin?"everyone's":"all your";confirm(`Delete ${C} conversations for good?`)&&await this.delete("all")}delete(C){return this.attempt(()=>this.hass.callWS({type:"tars/turns/delete",turns:C}))}};i1.styles=[g,o3,d3],m([S()],i1.prototype,"filters",2),m([S()],i1.prototype,"opened",2),i1=m([s("tars-conversations")],i1)});function G(M,H,C){if(H<0||H>31||M>>>H)throw new RangeError("Value out of range");for(let V=H-1;V>=0;V--)C.push(M>>>V&1)}function U(M,H){return(M>>>H&1)!==0}function h3(M,H){return M[Math.floor((H+7)/17)+1]}function O3(M){let H=[];for(let C of M)G(C,8,H);return new B1(g0,M.length,H)}function k0(M){if(!f3(M))throw new RangeError("String contains non-numeric characters");let H=[];for(let C=0;C<M.length;){let V=Math.min(M.length-C,3);G(Number.parseInt(M.substring(C,C+V),10),V*3+1,H),C+=V}return new B1(O0,M.length,H)}function w0(M){if(!g3(M))throw new RangeError("String contains unencodable characters in alphanumeric mode");let H=[],C;for(C=0;C+2<=M.length;C+=2){let V=u2.indexOf(M.charAt(C))*45;V+=u2.indexOf(M.charAt(C+1)),G(V,11,H)}return C<M.length&&G(u2.indexOf(M.charAt(C)),6,H),new B1(f0,M.length,H)}function y0(M){return M===""?[]:f3(M)?[k0(M)]:g3(M)?[w0(M)]:[O3(B0(M))]}function f3(M){return u0.test(M)}function g3(M){return S0.test(M)}function b0(M,H){let C=0;for(let V of M){let L=h3(V.mode,H);if(V.numChars>=1<<L)return Number.POSITIVE_INFINITY;C+=4+L+V.bitData.length}return C}function B0(M){M=encodeURI(M);let H=[];for(let C=0;C<M.length;C++)M.charAt(C)!=="%"?H.push(M.charCodeAt(C)):(H.push(Number.parseInt(M.substring(C+1,C+3),16)),C+=2);return H}function c2(M){if(M<O2||M>f2)throw new RangeError("Version number out of range");let H=(16*M+128)*M+64;if(M>=2){let C=Math.floor(M/7)+2;H-=(25*C-10)*C-55,M>=7&&(H-=36)}return H}function J1(M,H){return Math.floor(c2(M)/8)-S3[H[0]][M]*c3[H[0]][M]}function P0(M){if(M<1||M>255)throw new RangeError("Degree out of range");let H=[];for(let V=0;V<M-1;V++)H.push(0);H.push(1);let C=1;for(let V=0;V<M;V++){for(let L=0;L<H.length;L++)H[L]=h2(H[L],C),L+1<H.length&&(H[L]^=H[L+1]);C=h2(C,2)}return H}function T0(M,H){let C=H.map(V=>0);for(let V of M){let L=V^C.shift();C.push(0),H.forEach((r,e)=>C[e]^=h2(r,L))}return C}function h2(M,H){if(M>>>8||H>>>8)throw new RangeError("Byte out of range");let C=0;for(let V=7;V>=0;V--)C=C<<1^(C>>>7)*285,C^=(H>>>V&1)*M;return C}function F0(M,H,C=1,V=40,L=-1,r=!0){if(!(O2<=C&&C<=V&&V<=f2)||L<-1||L>7)throw new RangeError("Invalid value");let e,i;for(e=C;;e++){let a=J1(e,H)*8,n=b0(M,e);if(n<=a){i=n;break}if(e>=V)throw new RangeError("Data too long")}for(let a of[Z3,s3,u3])r&&i<=J1(e,a)*8&&(H=a);let t=[];for(let a of M){G(a.mode[0],4,t),G(a.numChars,h3(a.mode,e),t);for(let n of a.getData())t.push(n)}let o=J1(e,H)*8;G(0,Math.min(4,o-t.length),t),G(0,(8-t.length%8)%8,t);for(let a=236;t.length<o;a^=253)G(a,8,t);let p=Array.from({length:Math.ceil(t.length/8)},()=>0);return t.forEach((a,n)=>p[n>>>3]|=a<<7-(n&7)),new S2(e,H,p,L)}function k3(M,H){let{ecc:C="L",boostEcc:V=!1,minVersion:L=1,maxVersion:r=40,maskPattern:e=-1,border:i=1}=H||{},t=typeof M=="string"?y0(M):Array.isArray(M)?[O3(M)]:void 0;if(!t)throw new Error(`uqr only supports encoding string and binary data, but got: ${typeof M}`);let o=F0(t,s0[C],L,r,e,V),p=R0({version:o.version,maskPattern:o.mask,size:o.size,data:o.modules,types:o.types},i);return H?.invert&&(p.data=p.data.map(a=>a.map(n=>!n))),H?.onEncoded?.(p),p}function R0(M,H=1){if(!H)return M;let{size:C}=M,V=C+H*2;M.size=V,M.data.forEach(r=>{for(let e=0;e<H;e++)r.unshift(!1),r.push(!1)});for(let r=0;r<H;r++)M.data.unshift(Array.from({length:V},e=>!1)),M.data.push(Array.from({length:V},e=>!1));let L=o1.Border;M.types.forEach(r=>{for(let e=0;e<H;e++)r.unshift(L),r.push(L)});for(let r=0;r<H;r++)M.types.unshift(Array.from({length:V},e=>L)),M.types.push(Array.from({length:V},e=>L));return M}var o1,Z0,Z3,s3,u3,s0,u0,S0,u2,O2,f2,x3,c0,Y1,h0,S3,c3,S2,B1,O0,f0,g0,w3=l(()=>{o1=(M=>(M[M.Border=-1]="Border",M[M.Data=0]="Data",M[M.Function=1]="Function",M[M.Position=2]="Position",M[M.Timing=3]="Timing",M[M.Alignment=4]="Alignment",M))(o1||{}),Z0=[0,1],Z3=[1,0],s3=[2,3],u3=[3,2],s0={L:Z0,M:Z3,Q:s3,H:u3},u0=/^\d*$/,S0=/^[A-Z0-9 $%*+./:-]*$/,u2="0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ $%*+-./:",O2=1,f2=40,x3=3,c0=3,Y1=40,h0=10,S3=[[-1,7,10,15,20,26,18,20,24,30,18,20,24,26,30,22,24,28,30,28,28,28,28,30,30,26,28,30,30,30,30,30,30,30,30,30,30,30,30,30,30],[-1,10,16,26,18,24,16,18,22,22,26,30,22,22,24,24,28,28,26,26,26,26,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28],[-1,13,22,18,26,18,24,18,22,20,24,28,26,24,20,30,24,28,28,26,30,28,30,30,30,30,28,30,30,30,30,30,30,30,30,30,30,30,30,30,30],[-1,17,28,22,16,22,28,26,26,24,28,24,28,22,24,24,30,28,28,26,28,30,24,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30]],c3=[[-1,1,1,1,1,1,2,2,2,2,4,4,4,4,4,6,6,6,6,7,8,8,9,9,10,12,12,12,13,14,15,16,17,18,19,19,20,21,22,24,25],[-1,1,1,1,2,2,4,4,4,5,5,5,8,9,9,10,10,11,13,14,16,17,17,18,20,21,23,25,26,28,29,31,33,35,37,38,40,43,45,47,49],[-1,1,1,2,2,4,4,6,6,8,8,8,10,12,16,12,17,16,18,21,20,23,23,25,27,29,34,34,35,38,40,43,45,48,51,53,56,59,62,65,68],[-1,1,1,2,4,4,4,5,6,8,8,11,11,16,16,18,16,19,21,25,25,25,34,30,32,35,37,40,42,45,48,51,54,57,60,63,66,70,74,77,81]],S2=class{constructor(H,C,V,L){if(this.version=H,this.ecc=C,H<O2||H>f2)throw new RangeError("Version value out of range");if(L<-1||L>7)throw new RangeError("Mask value out of range");this.size=H*4+17;let r=Array.from({length:this.size}).fill(!1);for(let i=0;i<this.size;i++)this.modules.push(r.slice()),this.types.push(r.map(()=>0));this.drawFunctionPatterns();let e=this.addEccAndInterleave(V);if(this.drawCodewords(e),L===-1){let i=1e9;for(let t=0;t<8;t++){this.applyMask(t),this.drawFormatBits(t);let o=this.getPenaltyScore();o<i&&(L=t,i=o),this.applyMask(t)}}this.mask=L,this.applyMask(L),this.drawFormatBits(L)}size;mask;modules=[];types=[];getModule(H,C){return H>=0&&H<this.size&&C>=0&&C<this.size&&this.modules[C][H]}drawFunctionPatterns(){for(let V=0;V<this.size;V++)this.setFunctionModule(6,V,V%2===0,o1.Timing),this.setFunctionModule(V,6,V%2===0,o1.Timing);this.drawFinderPattern(3,3),this.drawFinderPattern(this.size-4,3),this.drawFinderPattern(3,this.size-4);let H=this.getAlignmentPatternPositions(),C=H.length;for(let V=0;V<C;V++)for(let L=0;L<C;L++)V===0&&L===0||V===0&&L===C-1||V===C-1&&L===0||this.drawAlignmentPattern(H[V],H[L]);this.drawFormatBits(0),this.drawVersion()}drawFormatBits(H){let C=this.ecc[1]<<3|H,V=C;for(let r=0;r<10;r++)V=V<<1^(V>>>9)*1335;let L=(C<<10|V)^21522;for(let r=0;r<=5;r++)this.setFunctionModule(8,r,U(L,r));this.setFunctionModule(8,7,U(L,6)),this.setFunctionModule(8,8,U(L,7)),this.setFunctionModule(7,8,U(L,8));for(let r=9;r<15;r++)this.setFunctionModule(14-r,8,U(L,r));for(let r=0;r<8;r++)this.setFunctionModule(this.size-1-r,8,U(L,r));for(let r=8;r<15;r++)this.setFunctionModule(8,this.size-15+r,U(L,r));this.setFunctionModule(8,this.size-8,!0)}drawVersion(){if(this.version<7)return;let H=this.version;for(let V=0;V<12;V++)H=H<<1^(H>>>11)*7973;let C=this.version<<12|H;for(let V=0;V<18;V++){let L=U(C,V),r=this.size-11+V%3,e=Math.floor(V/3);this.setFunctionModule(r,e,L),this.setFunctionModule(e,r,L)}}drawFinderPattern(H,C){for(let V=-4;V<=4;V++)for(let L=-4;L<=4;L++){let r=Math.max(Math.abs(L),Math.abs(V)),e=H+L,i=C+V;e>=0&&e<this.size&&i>=0&&i<this.size&&this.setFunctionModule(e,i,r!==2&&r!==4,o1.Position)}}drawAlignmentPattern(H,C){for(let V=-2;V<=2;V++)for(let L=-2;L<=2;L++)this.setFunctionModule(H+L,C+V,Math.max(Math.abs(L),Math.abs(V))!==1,o1.Alignment)}setFunctionModule(H,C,V,L=o1.Function){this.modules[C][H]=V,this.types[C][H]=L}addEccAndInterleave(H){let C=this.version,V=this.ecc;if(H.length!==J1(C,V))throw new RangeError("Invalid argument");let L=c3[V[0]][C],r=S3[V[0]][C],e=Math.floor(c2(C)/8),i=L-e%L,t=Math.floor(e/L),o=[],p=P0(r);for(let n=0,v=0;n<L;n++){let x=H.slice(v,v+t-r+(n<i?0:1));v+=x.length;let O=T0(x,p);n<i&&x.push(0),o.push(x.concat(O))}let a=[];for(let n=0;n<o[0].length;n++)o.forEach((v,x)=>{(n!==t-r||x>=i)&&a.push(v[n])});return a}drawCodewords(H){if(H.length!==Math.floor(c2(this.version)/8))throw new RangeError("Invalid argument");let C=0;for(let V=this.size-1;V>=1;V-=2){V===6&&(V=5);for(let L=0;L<this.size;L++)for(let r=0;r<2;r++){let e=V-r,t=(V+1&2)===0?this.size-1-L:L;!this.types[t][e]&&C<H.length*8&&(this.modules[t][e]=U(H[C>>>3],7-(C&7)),C++)}}}applyMask(H){if(H<0||H>7)throw new RangeError("Mask value out of range");for(let C=0;C<this.size;C++)for(let V=0;V<this.size;V++){let L;switch(H){case 0:L=(V+C)%2===0;break;case 1:L=C%2===0;break;case 2:L=V%3===0;break;case 3:L=(V+C)%3===0;break;case 4:L=(Math.floor(V/3)+Math.floor(C/2))%2===0;break;case 5:L=V*C%2+V*C%3===0;break;case 6:L=(V*C%2+V*C%3)%2===0;break;case 7:L=((V+C)%2+V*C%3)%2===0;break;default:throw new Error("Unreachable")}!this.types[C][V]&&L&&(this.modules[C][V]=!this.modules[C][V])}}getPenaltyScore(){let H=0;for(let r=0;r<this.size;r++){let e=!1,i=0,t=[0,0,0,0,0,0,0];for(let o=0;o<this.size;o++)this.modules[r][o]===e?(i++,i===5?H+=x3:i>5&&H++):(this.finderPenaltyAddHistory(i,t),e||(H+=this.finderPenaltyCountPatterns(t)*Y1),e=this.modules[r][o],i=1);H+=this.finderPenaltyTerminateAndCount(e,i,t)*Y1}for(let r=0;r<this.size;r++){let e=!1,i=0,t=[0,0,0,0,0,0,0];for(let o=0;o<this.size;o++)this.modules[o][r]===e?(i++,i===5?H+=x3:i>5&&H++):(this.finderPenaltyAddHistory(i,t),e||(H+=this.finderPenaltyCountPatterns(t)*Y1),e=this.modules[o][r],i=1);H+=this.finderPenaltyTerminateAndCount(e,i,t)*Y1}for(let r=0;r<this.size-1;r++)for(let e=0;e<this.size-1;e++){let i=this.modules[r][e];i===this.modules[r][e+1]&&i===this.modules[r+1][e]&&i===this.modules[r+1][e+1]&&(H+=c0)}let C=0;for(let r of this.modules)C=r.reduce((e,i)=>e+(i?1:0),C);let V=this.size*this.size,L=Math.ceil(Math.abs(C*20-V*10)/V)-1;return H+=L*h0,H}getAlignmentPatternPositions(){if(this.version===1)return[];{let H=Math.floor(this.version/7)+2,C=this.version===32?26:Math.ceil((this.version*4+4)/(H*2-2))*2,V=[6];for(let L=this.size-7;V.length<H;L-=C)V.splice(1,0,L);return V}}finderPenaltyCountPatterns(H){let C=H[1],V=C>0&&H[2]===C&&H[3]===C*3&&H[4]===C&&H[5]===C;return(V&&H[0]>=C*4&&H[6]>=C?1:0)+(V&&H[6]>=C*4&&H[0]>=C?1:0)}finderPenaltyTerminateAndCount(H,C,V){return H&&(this.finderPenaltyAddHistory(C,V),C=0),C+=this.size,this.finderPenaltyAddHistory(C,V),this.finderPenaltyCountPatterns(V)}finderPenaltyAddHistory(H,C){C[0]===0&&(H+=this.size),C.pop(),C.unshift(H)}};B1=class{constructor(H,C,V){if(this.mode=H,this.numChars=C,this.bitData=V,C<0)throw new RangeError("Invalid argument");this.bitData=V.slice()}getData(){return this.bitData.slice()}},O0=[1,10,12,14],f0=[2,9,11,13],g0=[4,8,16,16]});function E0(M,H){let{data:C,size:V}=k3(M,{border:4}),L=C.flatMap((r,e)=>r.map((i,t)=>i?`M${t} ${e}h1v1h-1z`:""));return A`<svg class="code" viewBox="0 0 ${V} ${V}" role="img" aria-label=${H}>
    ${l1`<path d=${L.join("")} />`}
  </svg>`}var u1,y3=l(()=>{"use strict";f();y();w3();q();K();_();D();u1=class extends c{constructor(){super(...arguments);this.invitations={};this.known=new h(this,()=>this.hass.callWS({type:"tars/chats"}),"people")}render(){return A`<section class="card" aria-label="Telegram">
      <h2>Telegram</h2>
      ${this.alert()}
      ${this.known.render(({has_bot:C,people:V})=>C?A`<ul class="list">
              ${V.map(L=>this.renderPerson(L))}
            </ul>`:A`<p class="soft">
              To chat with TARS, ask @BotFather in Telegram for a new bot. Enter its token under
              Reconfigure on TARS's page, in Settings > Devices & services.
            </p>`)}
    </section>`}renderPerson({entity_id:C,name:V,linked:L}){let r=a=>this.invitations={...this.invitations,[C]:a},e=async()=>r(await b(this.hass,"link_chat",{person:C})),i=async()=>{confirm(`Shut ${V}'s chat out?`)&&(r(),await b(this.hass,"unlink_chat",{person:C}))},[t,o]=L?["Unlink",i]:["Link",e],p=L?void 0:this.invitations[C];return A`<li>
      <div class="row">
        <div class="grow">
          <p>${V}</p>
          <p class="soft">${L?"Linked":"No chat"}</p>
        </div>
        <button
          class=${L?"bad":""}
          aria-label="${t} ${V}'s chat"
          @click=${()=>this.attempt(o)}
        >
          ${t}
        </button>
      </div>
      ${p?this.renderInvitation(V,p):d}
    </li>`}renderInvitation(C,{link:V,expires:L}){return A`<div class="row wrap invitation" role="status">
      ${E0(V,`The link for ${C}, as a QR code`)}
      <div class="stack">
        <p>Scan or open this on ${C}'s phone, then press Start in Telegram.</p>
        <a href=${V} target="_blank" rel="noreferrer">${V}</a>
        <p class="soft">
          Whoever opens it first becomes ${C}. It works until ${I(this.hass,L)}.
        </p>
      </div>
    </div>`}};u1.styles=[g,Z`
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
    `],m([S()],u1.prototype,"invitations",2),u1=m([s("tars-chats")],u1)});var D0,$0,S1,b3=l(()=>{"use strict";f();y();K();D();D0=/^(lock|cover|alarm_control_panel)\./,$0=/^(switch|button|input_button|input_boolean|script|scene|valve)\./,S1=class extends c{constructor(){super(...arguments);this.grants=[];this.people=[]}render(){return A`<section class="card">
      <h2>Trust</h2>
      ${this.grants.length?A`<ul class="list">
              ${this.grants.map(C=>this.renderGrant(C))}
            </ul>`:A`<p class="soft">
              Nobody can have TARS unlock, open or disarm anything. Grant that below.
            </p>`}
      ${this.renderForm()}
    </section>`}renderGrant({person:C,entity_id:V,phone_tap:L}){let r=`${F(this.hass,C)}: ${F(this.hass,V)}`;return A`<li class="row">
      <div class="grow">
        <p>${r}</p>
        <p class="soft">${L?"By voice, with a tap on their phone":"By voice alone"}</p>
      </div>
      <button class="bad" aria-label="Withdraw ${r}" @click=${()=>this.attempt(()=>b(this.hass,"revoke_trust",{person:C,entity_id:V}))}>Withdraw</button>
    </li>`}renderForm(){let{hass:C}=this,V=r=>Object.keys(C.states).filter(e=>r.test(e)).map(e=>A`<option value=${e}>${F(C,e)}</option>`),L=Object.values(C.devices).filter(r=>r.identifiers.some(([e])=>e==="mobile_app"));return A`<form class="stack" aria-label="Grant trust" @submit=${this.grant}>
      <div class="row wrap">
        <label
          >Person
          <select name="person" required>
            <option value="">Choose</option>
            ${this.people.map(r=>A`<option value=${r.entity_id}>${r.name}</option>`)}
          </select>
        </label>
        <label
          >May work
          <select name="entity_id" required>
            <option value="">Choose</option>
            <optgroup label="Locks, doors and alarms">${V(D0)}</optgroup>
            <optgroup label="Others">${V($0)}</optgroup>
          </select>
        </label>
        <label
          >Their phone
          <select name="phone">
            <option value="">Their Telegram chat</option>
            ${L.map(r=>A`<option value=${r.id}>${r.name_by_user??r.name}</option>`)}
          </select>
        </label>
      </div>
      <label class="row">
        <input type="checkbox" name="tap" checked />
        Ask for a tap on their phone too, since a recording can pass for a voice
      </label>
      ${this.problem?this.alert():d}
      <div><button class="main">Grant</button></div>
    </form>`}async grant(C){let V=C.currentTarget,{person:L,entity_id:r,phone:e,tap:i}=E(C),t={person:L,entity_id:r,phone:e||void 0,phone_tap:!!i};await this.attempt(()=>b(this.hass,"grant_trust",t))&&V.reset()}};m([u({attribute:!1})],S1.prototype,"grants",2),m([u({attribute:!1})],S1.prototype,"people",2),S1=m([s("tars-trust")],S1)});function H2({name:M,voice:H}){return M??`Unnamed voice ${H.slice(-4).toUpperCase()}`}var C2,P1,B3=l(()=>{"use strict";m1();f();y();j1();q();K();_();D();y3();b3();C2=3;P1=class extends c{constructor(){super(...arguments);this.player=new Audio;this.house=new h(this,()=>this.hass.callWS({type:"tars/house"}));this.heard=new h(this,()=>b(this.hass,"list_voices"),"people")}disconnectedCallback(){super.disconnectedCallback(),this.player.pause()}render(){return this.heard.render(({voices:C,trust:V})=>A`<div class="stack">
          ${this.problem?A`<div style="position: sticky; top: 0">${this.alert()}</div>`:d}
          ${C.length?t1(C,({voice:L})=>L,L=>this.renderVoice(L,C)):A`<section class="card">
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
            .people=${this.house.value?.people??[]}
          ></tars-trust>
        </div>`)}renderVoice(C,V){let{samples:L}=C,r=L.filter(o=>o.confirmed).length,e=o=>A`<ul class="list">
        ${t1(o,({id:p})=>p,p=>this.renderSample(C,p))}
      </ul>`,i=C.name?C.can_be_trusted?"It can be trusted with a door.":"Tick three samples that are really theirs before trusting it with a door.":"Listen, then say whose it is.",t=()=>confirm(`Forget ${H2(C)}, with every sample?`)&&this.change("forget_voice",C);return A`<section class="card" aria-label=${H2(C)}>
      <div>
        <h2>${H2(C)}</h2>
        <p class="soft">Samples: ${L.length}, of which ${r} confirmed. ${i}</p>
      </div>
      <div>
        ${e(L.slice(0,C2))}
        ${L.length>C2?A`<details>
                <summary>${L.length-C2} more</summary>
                ${e(L.slice(C2))}
              </details>`:d}
      </div>
      <form
        class="row wrap"
        @submit=${o=>this.file(C,E(o).whose??"")}
      >
        <label style="flex-basis: 140px"
          >${C.name?"It is really":"This is"}
          <select name="whose" required>
            <option value="">Choose</option>
            <optgroup label="A person">
              ${this.house.value?.people.filter(o=>o.entity_id!==C.voice).map(o=>A`<option value=${o.entity_id}>${o.name}</option>`)}
            </optgroup>
            <optgroup label="The same as, to merge them">
              ${V.filter(o=>o!==C&&!o.name).map(o=>A`<option value=${o.voice}>${H2(o)}</option>`)}
            </optgroup>
          </select>
        </label>
        <button class=${C.name?"":"main"}>Save</button>
        <button type="button" class="bad" @click=${t}>Forget</button>
      </form>
    </section>`}renderSample(C,V){let L=V.words??"(The words are no longer kept)",r=e=>()=>this.change(e,C,{samples:[V.id]});return A`<li class="row">
      ${P(R1,`Play: ${L}`,()=>this.attempt(()=>this.play(V)))}
      <div class="grow">
        <p>${L}</p>
        <p class="soft">
          ${V.room} · ${I(this.hass,V.heard)}${V.confirmed?" \xB7 Confirmed":""}
        </p>
      </div>
      ${C.name&&!V.confirmed?P(J2,`Confirm: ${L}`,r("confirm_voice")):d}
      ${P(H5,`Forget: ${L}`,r("forget_voice"))}
    </li>`}async play(C){let V=await this.hass.fetchWithAuth(`/api/tars/clip/${C.id}`);if(!V.ok)throw new Error("That sound was deleted with its conversation. Try a newer sample.");URL.revokeObjectURL(this.player.src),this.player.src=URL.createObjectURL(await V.blob()),await this.player.play()}file(C,V){return V.startsWith("person.")?this.change("name_voice",C,{person:V}):this.change("merge_voices",C,{into:V})}change(C,{voice:V},L={}){return this.attempt(()=>b(this.hass,C,{voice:V,...L}))}};P1.styles=[g,Z`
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
    `],P1=m([s("tars-people")],P1)});var N0,W0,g2,k2,w2,j,P3=l(()=>{"use strict";f();y();q();K();D();N0=["reminder","timer","alarm","message"],W0=["daily","weekdays","weekends","weekly","monthly","yearly"],g2="same",k2="never",w2=36e5,j=class extends c{constructor(){super(...arguments);this.chosenKind="reminder";this.isSaving=!1;this.nextHour=Math.ceil((Date.now()+w2/6)/w2)*w2}get kind(){return this.item?.kind??this.chosenKind}get shownDue(){return this.kind==="message"&&!this.item?.due?"":X1(this.hass,new Date(this.item?.due??this.nextHour))}firstUpdated(){this.renderRoot.querySelector("input, select")?.focus()}render(){let{item:C,kind:V}=this,L=V==="timer"||V==="alarm";return A`<form
      class="stack"
      aria-label=${C?"Edit":"New"}
      @submit=${this.save}
      @keydown=${this.onKey}
    >
      <div class="row wrap">
        ${C?d:A`<label
                >Kind
                <select
                  @change=${r=>this.chosenKind=r.target.value}
                >
                  ${N0.map(r=>A`<option value=${r}>${B(r)}</option>`)}
                </select>
              </label>`}
        ${V==="command"?d:A`<label style="flex: 3 1 220px"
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
      ${C?d:A`<div class="row wrap">${this.renderWhom(L)}</div>`}
      ${this.alert()}
      <div class="row">
        <button class="main" ?disabled=${this.isSaving}>${C?"Save":"Set"}</button>
        <button type="button" @click=${this.close}>Close</button>
      </div>
    </form>`}renderLength(){return A`<label
      >${this.item?"Minutes from now, to change it":"Minutes"}
      <input
        name="minutes"
        type="number"
        inputmode="decimal"
        min="0.01"
        step="any"
        ?required=${!this.item}
      />
    </label>`}renderTime(){let C=this.kind==="message"&&!this.item?.due;return A`<label style="flex: 2 1 220px"
        >${C?"When; if empty, when they are next heard":"When"}
        <input name="due" type="datetime-local" ?required=${!C} .value=${this.shownDue} />
      </label>
      <label
        >${e3(this.hass)?"Repeat, by the house's days":"Repeat"}
        <select name="repeat">
          ${this.item?.repeat?A`<option value=${g2} selected>As it does now</option>`:d}
          <option value=${k2}>Never</option>
          ${W0.map(V=>A`<option value=${V}>${B(V)}</option>`)}
        </select>
      </label>`}renderWhom(C){let V=(L=[])=>L.map(r=>A`<option value=${r.entity_id}>${r.name}</option>`);return A`${C?d:A`<label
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
      </label>`}async save(C){let{text:V,minutes:L,due:r,repeat:e,person:i,entity_id:t}=E(C);if(r===""&&e!==k2){this.problem="A repeat needs a first time. Fill in When.";return}let o=this.item&&r===this.shownDue&&e===(this.item.repeat?g2:k2),p=r&&!o?M3(this.hass,r).toISOString():void 0,a={...this.item?{id:this.item.id}:{kind:this.kind},text:V,due:p,repeat:p&&e!==g2?e:void 0,delay:L?Math.max(1,Math.round(Number(L)*60)):void 0,person:i||void 0,entity_id:t||void 0};this.isSaving=!0,await this.attempt(()=>b(this.hass,this.item?"edit_reminder":"add_reminder",a))&&this.close(),this.isSaving=!1}onKey(C){C.key==="Escape"&&this.close()}close(){this.dispatchEvent(new Event("closed"))}};m([u({attribute:!1})],j.prototype,"item",2),m([u({attribute:!1})],j.prototype,"house",2),m([S()],j.prototype,"chosenKind",2),m([S()],j.prototype,"isSaving",2),j=m([s("tars-item-form")],j)});function V2({status:M,kind:H}){return H==="letter"?"In writing":M==="due"?"Due now":M==="missed"?"Missed":["scheduled","paused","held"].includes(M)?H==="timer"?"Timers":"Coming up":"Earlier"}var _0,I0,U0,T1,G0,T3,A1,y2=l(()=>{"use strict";m1();f();y();j1();q();K();_();D();P3();_0={timer:p5,alarm:z2,message:i5,announcement:X2,command:e5},I0={keyword:"with a keyword",voice:"by voice",text:"by typing",phone:"on their phone",action:"with a button or an automation"},U0=["Due now","Timers","Missed","Coming up","In writing","Earlier"],T1="new",G0=5,T3=60;A1=class extends c{constructor(){super(...arguments);this.brief=!1;this.editing="";this.house=new h(this,()=>this.hass.callWS({type:"tars/house"}));this.agenda=new h(this,async()=>({...await this.hass.callWS({type:"tars/reminders"}),fetchedMs:performance.now()}),"reminders");this.ticking=new s1(this,500,()=>{this.agenda.value?.items.some(C=>V2(C)==="Timers")&&this.redraw()})}render(){return A`<section class="card">
      <div class="row">
        <h2 class="grow">Reminders</h2>
        <button class="main" id=${T1} @click=${()=>this.editing=T1}>New</button>
      </div>
      ${this.editing===T1?this.renderForm():d} ${this.alert()}
      ${this.agenda.render(C=>this.renderGroups(C))}
    </section>`}renderGroups({items:C,more:V}){let L=U0.filter(r=>!this.brief||!["In writing","Earlier"].includes(r)).map(r=>[r,C.filter(e=>V2(e)===r)]).filter(([,r])=>r.length);return L.length?L.map(([r,e])=>{let i=this.brief?e.slice(0,G0):e,t=e.length-i.length+(r==="Coming up"?V:0);return A`<section aria-label=${r}>
        <h3>${r}</h3>
        <ul class="list">
          ${t1(i,o=>o.id,o=>A`<li id="item-${o.id}" tabindex="-1">
                ${this.editing===o.id?this.renderForm(o):this.renderItem(o)}
              </li>`)}
        </ul>
        ${t?A`<p class="soft">And ${t} more, on TARS's calendar.</p>`:d}
      </section>`}):A`<p class="empty">
        Nothing is set. Press New, or say “remind me at six to call home”.
      </p>`}renderForm(C){return A`<tars-item-form
      .hass=${this.hass}
      .house=${this.house.value}
      .item=${C}
      @closed=${this.closeForm}
    ></tars-item-form>`}renderLetter({text:C,person:V}){let[L=""]=C.split(`
`),r=L.length>T3?`${L.slice(0,T3)}\u2026`:L;return A`<details>
      <summary>${r} <span class="soft">· For ${F(this.hass,V??"")}</span></summary>
      <p class="letter">${C}</p>
    </details>`}renderItem(C){if(C.kind==="letter")return this.renderLetter(C);let V=C.text?B(C.text):B(C.kind),L=V2(C)==="Timers",r=C.status==="paused"?0:(performance.now()-(this.agenda.value?.fetchedMs??0))/1e3,e=C.left_s-r;return A`<div class="row wrap">
        ${R(_0[C.kind]??j2)}
        <div class="words">
          ${L?A`<p class="left" role="timer">${r3(e)}</p>`:d}
          <p>${V}</p>
          <p class="soft">${this.facts(C).filter(Boolean).join(" \xB7 ")}</p>
        </div>
        <div class="row buttons">${this.renderButtons(C,V)}</div>
      </div>
      ${L?A`<progress aria-hidden="true" max=${C.length_s??1} value=${e}></progress>`:d}`}facts(C){let{hass:V}=this,{acknowledged:L}=C;return[{paused:"Paused",held:"When next heard",failed:"Failed"}[C.status],C.due&&B(I(V,C.due)),C.repeats&&`Repeats ${C.repeats.replace(/, starting .*| at .*/,"")}`,C.person&&`For ${F(V,C.person)}`,C.speakers.map(e=>F(V,e)).join(", "),L&&`Acknowledged ${L.by?`by ${F(V,L.by)} `:""}${I0[L.how]??""}, ${I(V,L.at)}`]}renderButtons(C,V){let L=(t,o={})=>()=>(t!=="edit_reminder"&&this.leaveRow(C.id),this.attempt(()=>b(this.hass,t,{id:C.id,...o}))),r=V2(C);if(r==="Earlier")return d;if(r==="Due now"||r==="Missed")return A`${C.kind==="command"?d:A`<button aria-label="Snooze: ${V}" @click=${L("snooze")}>Snooze</button>`}
        <button class="main" aria-label="Got it: ${V}" @click=${L("acknowledge")}>
          Got it
        </button>`;let e=C.status==="paused",i=()=>(!C.repeat||confirm(`Cancel \u201C${V}\u201D and all its repeats?`))&&L("cancel_reminder")();return[r==="Timers"?P(e?R1:o5,`${e?"Resume":"Pause"}: ${V}`,L("edit_reminder",{paused:!e})):d,P(A5,`Edit: ${V}`,()=>this.editing=C.id),P(C5,`Cancel: ${V}`,i)]}async closeForm(){let C=this.shadowRoot?.getElementById(`item-${this.editing}`);this.editing="",await this.updateComplete,(C?.querySelector("button")??this.shadowRoot?.getElementById(T1))?.focus()}leaveRow(C){let V=this.shadowRoot?.getElementById(`item-${C}`);(V?.nextElementSibling??V?.previousElementSibling??this.shadowRoot?.getElementById(T1))?.focus({preventScroll:!0})}};A1.styles=[g,Z`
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
    `],m([u({type:Boolean})],A1.prototype,"brief",2),m([S()],A1.prototype,"editing",2),A1=m([s("tars-reminders")],A1)});function b2(M){return A`<span
    class="row ${M?"good":"bad"}"
    role="img"
    aria-label=${M?"Well":"Not well"}
  >
    ${R(M?Y2:K2)}
  </span>`}var Q0,z0,a1,F3=l(()=>{"use strict";m1();f();y();q();_();D();Q0="/config/integrations/integration/tars",z0={none:"all is well",minor:"a minor incident",major:"a major incident",critical:"an outage"};a1=class extends c{constructor(){super(...arguments);this.isChecking=!1;this.status=new h(this,()=>this.hass.callWS({type:"tars/status"}),"status");this.pages=new h(this,()=>this.hass.callWS({type:"tars/status_pages"}));this.heartbeat=new s1(this,2e3,this.status.refresh)}render(){return A`<div class="stack">
      <section class="card">
        <div class="row">
          <h2 class="grow">Check</h2>
          <button class="main" @click=${this.check}>
            ${this.isChecking?"Checking\u2026":"Run check"}
          </button>
        </div>
        ${this.alert()}
        <div role="status">
          ${this.findings?A`<ul class="list">
                  ${this.findings.map(C=>this.renderFinding(C))}
                </ul>`:A`<p class="soft">
                  Tries the keys, models, voice, microphones, devices and disk.
                </p>`}
        </div>
      </section>
      ${this.status.render(({satellites:C,services:V})=>A`
          ${this.renderCard("Satellites",C.map(L=>this.renderSatellite(L)),"None is paired.","Add a satellite")}
          ${this.renderCard("Services",V.map(L=>this.renderService(L)),"None is set up.","Choose speech and a model")}
        `)}
    </div>`}renderCard(C,V,L,r){return A`<section class="card" aria-label=${C}>
      <h2>${C}</h2>
      ${V.length?A`<ul class="list">
              ${V}
            </ul>`:A`<p class="empty">${L} <a href=${Q0}>${r}</a>.</p>`}
    </section>`}renderFinding({subject:C,found:V,fix:L}){return A`<li class="row">
      ${b2(!L)}
      <div>
        <p><b>${C}.</b> ${V}</p>
        ${L?A`<p class="soft">${L}</p>`:d}
      </div>
    </li>`}renderSatellite(C){let{heartbeat_s:V,connected:L}=C,r=[L?"Connected":"Not connected. Check its power and network",V!==null&&`heartbeat ${k(this.hass,Math.round(V),"second")} ago`,L&&`wakes to \u201C${C.wake_word}\u201D`,L&&(C.voiceprints?"knows voices":"everyone is a guest"),L&&`version ${C.software}`];return A`<li>
      <div class="row">
        ${b2(L&&!C.ailments.length)}
        <div>
          <h3>${C.name}</h3>
          ${C.ailments.map(e=>A`<p class="bad">${e}</p>`)}
          <p class="soft">${r.filter(Boolean).join(" \xB7 ")}</p>
        </div>
      </div>
      ${C.vitals?this.renderVitals(C.vitals,C.muted):d}
    </li>`}renderVitals(C,V){let{hass:L}=this,{level_db:r,temperature_c:e}=C,i=L.config.unit_system.temperature==="\xB0F",t={Microphone:V||r===null?"Muted":A`${r} dB<meter aria-hidden="true" min="-90" max="0" value=${r}></meter>`,Processor:k(L,C.cpu_percent,"percent"),Memory:k(L,C.memory_percent,"percent"),Temperature:e===null?"No sensor":i?k(L,e*1.8+32,"fahrenheit"):k(L,e,"celsius"),"Free disk":k(L,C.disk_free_mb/1e3,"gigabyte")};return A`<dl>
      ${Object.entries(t).map(([o,p])=>A`<div>
            <dt>${o}</dt>
            <dd>${p}</dd>
          </div>`)}
    </dl>`}renderService({name:C,job:V,model:L,has_key:r,in_use:e,trouble:i,retry_s:t}){let o=this.pages.value?.[C.toLowerCase()],p=[B(V),L,r?i==="key refused"?"key refused":"key set":"no key",!i&&(e?"in use":"standing by")];return A`<li class="row">
      ${b2(!i)}
      <div>
        <h3>${C}</h3>
        <p class="soft">${p.filter(Boolean).join(" \xB7 ")}</p>
        ${i?A`<p class="bad">
                ${B(i)}. Skipped for ${k(this.hass,Math.ceil(t),"second")}
                more.
              </p>`:d}
        ${o?A`<p class="soft">
                <a href=${o.url} target="_blank" rel="noreferrer">Its status page</a>
                ${o.indicator?`reports ${z0[o.indicator]}`:"cannot be read"}.
              </p>`:d}
      </div>
    </li>`}async check(){this.isChecking||(this.isChecking=!0,this.pages.refresh(),await this.attempt(async()=>this.findings=await this.hass.callWS({type:"tars/check"})),this.isChecking=!1)}};a1.styles=[g,Z`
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
    `],m([S()],a1.prototype,"findings",2),m([S()],a1.prototype,"isChecking",2),a1=m([s("tars-status")],a1)});var R3,L2,B2,K0,P2,q0,d1,E3=l(()=>{"use strict";f();y();R3=1500,L2=6,B2=1.6,K0=50,P2={asleep:[130,165,200,.75,.012,0],listening:[40,225,255,1,.025,.02],thinking:[255,196,60,1,.09,.01],speaking:[40,225,255,1,.03,.06]},q0=Array.from({length:R3},(M,H)=>{let C=1-2*(H+.5)/R3;return{y:C,ring:Math.sqrt(1-C*C),angle:H*2.399963,from:Math.random()*2.5}}),d1=class extends w{constructor(){super(...arguments);this.mood="asleep";this.look=[...P2.asleep];this.turned=0;this.ageS=0;this.lastMs=0;this.frame=0;this.isInView=!1;this.stillness=matchMedia("(prefers-reduced-motion: reduce)");this.resume=()=>{cancelAnimationFrame(this.frame),this.isInView&&!document.hidden&&(this.frame=requestAnimationFrame(this.step))};this.sizes=new ResizeObserver(this.resume);this.views=new IntersectionObserver(C=>{this.isInView=C.at(-1)?.isIntersecting??!1,this.resume()});this.step=C=>{if(this.stillness.matches){[this.look,this.ageS]=[P2[this.mood],B2],this.draw(0);return}if(this.frame=requestAnimationFrame(this.step),this.mood==="asleep"&&this.ageS>B2&&C-this.lastMs<K0)return;let L=Math.min(.1,(C-this.lastMs)/1e3),r=1-Math.exp(-L*7);this.look=P2[this.mood].map((e,i)=>this.look[i]+(e-this.look[i])*r),this.turned+=L*this.look[4]*2*Math.PI,this.ageS+=L,this.lastMs=C,this.draw(this.look[5])}}connectedCallback(){super.connectedCallback(),this.sizes.observe(this),this.views.observe(this),document.addEventListener("visibilitychange",this.resume),this.stillness.addEventListener("change",this.resume)}disconnectedCallback(){super.disconnectedCallback(),this.sizes.disconnect(),this.views.disconnect(),document.removeEventListener("visibilitychange",this.resume),this.stillness.removeEventListener("change",this.resume),this.isInView=!1,this.resume()}render(){return A`<canvas role="img" aria-label="TARS is ${this.mood}"></canvas>`}updated(){this.resume()}draw(C){let V=this.canvas?.getContext("2d");if(!V)return;let{canvas:L}=V,r=Math.min(devicePixelRatio,2),[e,i]=[Math.round(this.clientWidth*r),Math.round(this.clientHeight*r)];(L.width!==e||L.height!==i)&&Object.assign(L,{width:e,height:i}),V.clearRect(0,0,e,i);let t=Math.min(e,i)*.42,o=(1-Math.min(1,this.ageS/B2))**3,p=Array.from({length:L2},()=>new Path2D);for(let{y:O,ring:Q,angle:J,from:z3}of q0){let[R2,E2]=[Q*Math.cos(J+this.turned),Q*Math.sin(J+this.turned)],K3=Math.sin(O*6+this.ageS*7)*Math.cos(R2*4-this.ageS*4),D2=t*(1+C*K3+o*z3),$2=(E2*.955+O*.296+1)/2,N2=Math.max(.75,t/130)*(.5+.8*$2),[W2,_2]=[e/2+R2*D2,i/2-(O*.955-E2*.296)*D2],I2=p[Math.min(L2-1,Math.floor($2*L2))];I2.moveTo(W2+N2,_2),I2.arc(W2,_2,N2,0,2*Math.PI)}let[a,n,v,x]=this.look;p.forEach((O,Q)=>{let J=x*(.18+.82*Q/(L2-1))*(1-o);V.fillStyle=`rgb(${a} ${n} ${v} / ${J})`,V.fill(O)})}};d1.styles=Z`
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
  `,m([u({reflect:!0})],d1.prototype,"mood",2),m([z1("canvas")],d1.prototype,"canvas",2),d1=m([s("tars-sphere")],d1)});var j0,M2,D3=l(()=>{"use strict";j0=`registerProcessor("tars-capture", class extends AudioWorkletProcessor {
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
});`,M2=class{constructor(H,C,V){this.hass=H;this.show=C;this.onEnd=V;this.audio=new AudioContext;this.playing=new Set;this.channel=0;this.session=0;this.lastClip=0;this.playedUntil=0;this.isListening=!1;this.isOver=!1;this.stop=()=>{this.hass.connection.removeEventListener("disconnected",this.stop),this.microphone?.getTracks().forEach(H=>H.stop()),this.unsubscribe?.().catch(()=>{}),this.unsubscribe=void 0,this.isOver||(this.isOver=!0,this.audio.close(),this.onEnd())}}async start(){try{await this.openMicrophone(),this.isOver||(this.hass.connection.addEventListener("disconnected",this.stop),this.unsubscribe=await this.hass.connection.subscribeMessage(H=>this.take(H),{type:"tars/talk"},{resubscribe:!1}))}catch(H){throw this.stop(),H}this.isOver&&this.stop()}async openMicrophone(){if(!isSecureContext)throw new Error("A browser gives its microphone only to an https address. Use one, or type.");try{this.microphone=await navigator.mediaDevices.getUserMedia({audio:{channelCount:1}})}catch{throw new Error("No microphone can be used. Allow it in this site's settings, or type.")}if(this.isOver)return;let H=URL.createObjectURL(new Blob([j0],{type:"text/javascript"}));await this.audio.audioWorklet.addModule(H),URL.revokeObjectURL(H);let C=new AudioWorkletNode(this.audio,"tars-capture");C.port.onmessage=({data:V})=>{if(!this.isListening)return;let L=Uint8Array.of(this.channel,...new Uint8Array(V.buffer));this.hass.connection.socket?.send(L)},this.audio.createMediaStreamSource(this.microphone).connect(C).connect(this.audio.destination)}take(H){this.isOver||("channel"in H?[this.channel,this.session]=[H.channel,H.session]:"listen"in H?this.isListening=H.listen:"pcm"in H?this.play(H.clip,H.rate,H.pcm):"end"in H?this.reportWhenReached(H.end,!0):"hush"in H?(this.playing.forEach(C=>C.stop()),this.playedUntil=0):(this.show(H),H.phase==="idle"&&this.stop()))}play(H,C,V){let L=new Int16Array(Uint8Array.from(atob(V),i=>i.charCodeAt(0)).buffer);if(!L.length)return;let r=this.audio.createBuffer(1,L.length,C);r.copyToChannel(Float32Array.from(L,i=>i/32768),0),this.playedUntil=Math.max(this.playedUntil,this.audio.currentTime+.02),H!==this.lastClip&&this.reportWhenReached(this.lastClip=H,!1);let e=new AudioBufferSourceNode(this.audio,{buffer:r});e.connect(this.audio.destination),e.onended=()=>this.playing.delete(e),e.start(this.playedUntil),this.playing.add(e),this.playedUntil+=r.duration}reportWhenReached(H,C){setTimeout(()=>{let V={type:"tars/talk/report",session:this.session,clip:H,over:C};this.isOver||this.hass.callWS(V).catch(this.stop)},(this.playedUntil-this.audio.currentTime)*1e3)}}});function X0(M,H){return H==="muted"?`${M} is muted. Turn off its Mute switch to talk to it.`:H==="away"?`${M} is not connected. Check its power and network.`:`Say the wake word in ${M}.`}var T2,$3,N3,T,F2=l(()=>{"use strict";m1();f();y();_();D();E3();D3();T2={phase:"idle",heard:"",said:""},$3="tars-room",N3={listening:"listening",awaiting_follow_up:"listening",thinking:"thinking",automation:"thinking",speaking:"speaking"};T=class extends c{constructor(){super(...arguments);this.brief=!1;this.entity="";this.chosen=localStorage.getItem($3)??"";this.face=T2;this.fillsScreen=!1;this.house=new h(this,()=>this.hass.callWS({type:"tars/house"}))}disconnectedCallback(){super.disconnectedCallback(),this.voice?.stop(),this.following?.stop(),this.following=void 0}get room(){let C=this.brief?this.entity:this.chosen;return this.house.value?.rooms.find(V=>V.entity_id===C)}render(){return this.house.render(C=>{let{heard:V,said:L,phase:r}=this.face,e=this.brief&&this.entity&&!this.room,i=this.room?X0(this.room.name,r):"Type, or press the microphone.";return A`
        <section
          class="stage ${this.fillsScreen?"filling":""}"
          aria-label="Face"
          @fullscreenchange=${()=>this.fillsScreen=!!document.fullscreenElement}
        >
          <div class="row">
            ${this.brief||!C.rooms.length?A`<span></span>`:this.renderRooms(C)}
            ${P(this.fillsScreen?M5:L5,this.fillsScreen?"Leave full screen":"Fill the screen",()=>this.toggleScreen())}
          </div>
          <tars-sphere .mood=${N3[r]??"asleep"}></tars-sphere>
          <div class="caption" aria-live="polite" tabindex="0">
            <p class="heard">${V||(L||r in N3?"":i)}</p>
            <p class="said">${L}</p>
          </div>
        </section>
        ${e?A`<p class="alert">${this.entity} is no TARS satellite. Edit this card.</p>`:d}
        ${this.alert()} ${this.room?d:this.renderInput()}
      `})}renderRooms(C){return A`<select aria-label="Room to follow" @change=${this.choose}>
      <option value="">This browser</option>
      ${C.rooms.map(V=>A`<option value=${V.entity_id} ?selected=${V===this.room}>
            ${V.name}
          </option>`)}
    </select>`}renderInput(){return A`<form class="row" @submit=${this.send}>
      <input
        class="grow"
        name="text"
        aria-label="Ask TARS"
        placeholder="Ask TARS"
        autocomplete="off"
        enterkeyhint="send"
      />
      <button class="round" aria-label="Send">${R(a5)}</button>
      <button
        type="button"
        class="round main"
        aria-label=${this.voice?"Stop":"Talk"}
        @click=${this.toggleVoice}
      >
        ${R(this.voice?d5:F1)}
      </button>
    </form>`}updated(){super.updated();let[C,V]=[this.house.value,this.room?.id??""];if(!C||!this.isConnected||this.following?.house===C&&this.following.room===V)return;this.following?.stop();let L=V?this.hass.connection.subscribeMessage(e=>this.face=e,{type:"tars/follow",room:V},{resubscribe:!1}):void 0,r=()=>{L?.then(e=>e()).catch(()=>{})};this.following={house:C,room:V,stop:r},L&&this.attempt(()=>L)}choose(C){this.voice?.stop(),this.chosen=C.target.value,this.face=T2,localStorage.setItem($3,this.chosen)}toggleScreen(){this.fillsScreen=!this.fillsScreen,document.fullscreenElement?document.exitFullscreen():this.fillsScreen&&document.fullscreenEnabled&&this.stage.requestFullscreen()}async send(C){let V=C.currentTarget,L=E(C).text?.trim();if(!L)return;this.voice?.stop(),this.face={phase:"thinking",heard:L,said:""},V.reset(),await this.attempt(async()=>{let e=await this.hass.callWS({type:"conversation/process",agent_id:this.house.value?.agent,conversation_id:this.conversationId,language:"en",text:L});this.conversationId=e.conversation_id,this.face={phase:"idle",heard:L,said:e.response.speech.plain?.speech??""}})||(this.face=T2,V.elements.namedItem("text").value||=L)}async toggleVoice(){if(this.voice)return this.voice.stop();let C=new M2(this.hass,V=>this.face=V,()=>[this.voice,this.face]=[void 0,{...this.face,phase:"idle"}]);this.voice=C,await this.attempt(()=>C.start())}};T.styles=[g,Z`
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
    `],m([u({type:Boolean})],T.prototype,"brief",2),m([u()],T.prototype,"entity",2),m([S()],T.prototype,"chosen",2),m([S()],T.prototype,"face",2),m([S()],T.prototype,"voice",2),m([S()],T.prototype,"fillsScreen",2),m([z1(".stage")],T.prototype,"stage",2),T=m([s("tars-talk")],T)});var _3={};G2(_3,{Panel:()=>X});var W3,X,I3=l(()=>{"use strict";m1();f();y();z5();v3();B3();y2();F3();_();F2();D();W3=[{path:"talk",title:"Talk",icon:F1,tag:x1`tars-talk`},{path:"conversations",title:"Conversations",icon:V5,tag:x1`tars-conversations`},{path:"reminders",title:"Reminders",icon:q2,tag:x1`tars-reminders`},{path:"people",title:"People",icon:Q2,tag:x1`tars-people`,forAdmins:!0},{path:"status",title:"Status",icon:r5,tag:x1`tars-status`,forAdmins:!0}],X=class extends c{constructor(){super(...arguments);this.narrow=!1;this.route={prefix:"/tars",path:""};this.followsStates=!0}render(){let C=W3.filter(r=>this.hass.user.is_admin||!r.forAdmins),V=C.find(({path:r})=>this.route.path===`/${r}`)??W3[0],L=this.narrow||this.hass.dockedSidebar==="always_hidden";return A`
      <header>
        ${L?P(t5,"Sidebar",()=>this.toggleMenu()):d}
        <h1>TARS</h1>
      </header>
      <nav aria-label="TARS">
        ${C.map(r=>A`<a
              href="${this.route.prefix}/${r.path}"
              aria-current=${r===V?"page":"false"}
            >
              ${R(r.icon)}${r.title}
            </a>`)}
      </nav>
      <main>${G5`<${V.tag} .hass=${this.hass}></${V.tag}>`}</main>
    `}toggleMenu(){this.dispatchEvent(new Event("hass-toggle-menu",{bubbles:!0,composed:!0}))}};X.styles=[g,Z`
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
        justify-content: center;
      }
      nav a {
        display: flex;
        align-items: center;
        justify-content: center;
        gap: 8px;
        padding: 0 16px;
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
        flex: 1 1 auto;
        flex-direction: column;
        gap: 2px;
        padding: 0;
        border: 0;
        font-size: 12px;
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
    `],m([u({type:Boolean,reflect:!0})],X.prototype,"narrow",2),m([u({attribute:!1})],X.prototype,"route",2),X=m([s("tars-panel")],X)});var G3={};G2(G3,{FaceCard:()=>Y,RemindersCard:()=>p1});var U3,p1,Y,Y0,Q3=l(()=>{"use strict";f();y();y2();F2();U3=Z`
  :host {
    display: block;
    height: 100%;
    overflow-y: auto;
  }
`,p1=class extends w{setConfig(){}getCardSize(){return 4}getGridOptions(){return{columns:12,rows:"auto",min_columns:9,min_rows:3}}render(){return A`<tars-reminders brief .hass=${this.hass}></tars-reminders>`}};p1.styles=U3,m([u({attribute:!1})],p1.prototype,"hass",2),p1=m([s("tars-reminders-card")],p1);Y=class extends w{constructor(){super(...arguments);this.entity=""}static getConfigForm(){return{schema:[{name:"entity",selector:{entity:{domain:"assist_satellite",integration:"tars"}}}]}}setConfig(C){this.entity=C.entity??""}getCardSize(){return 7}getGridOptions(){return{columns:12,rows:7,min_columns:6,min_rows:6}}render(){return A`<tars-talk brief .entity=${this.entity} .hass=${this.hass}></tars-talk>`}};Y.styles=U3,m([u({attribute:!1})],Y.prototype,"hass",2),m([S()],Y.prototype,"entity",2),Y=m([s("tars-face-card")],Y);Y0=window.customCards??=[];Y0.push({type:"tars-reminders-card",name:"TARS reminders",description:"Timers, and what is due."},{type:"tars-face-card",name:"TARS face",description:"Follow a room, or talk to TARS."})});await customElements.whenDefined("home-assistant");await Promise.all([Promise.resolve().then(()=>(I3(),_3)),Promise.resolve().then(()=>(Q3(),G3))]);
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
