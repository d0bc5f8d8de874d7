var y2=Object.defineProperty;var Z3=Object.getOwnPropertyDescriptor;var n=(M,H,C)=>()=>{if(C)throw C[0];try{return M&&(H=M(M=0)),H}catch(V){throw C=[V],V}};var b2=(M,H)=>{for(var C in H)y2(M,C,{get:H[C],enumerable:!0})};var p=(M,H,C,V)=>{for(var L=V>1?void 0:V?Z3(H,C):H,r=M.length-1,e;r>=0;r--)(e=M[r])&&(L=(V?e(H,C,L):e(L))||L);return V&&L&&y2(H,C,L),L};var w2,B2,P2,T2,F2,R2,D2,E2,$2,W2,N2,_2,I2,U2,G2,Q2,z2,k1,K2,q2,y1,j2,X2,Y2,o1=n(()=>{w2="M16 17V19H2V17S2 13 9 13 16 17 16 17M12.5 7.5A3.5 3.5 0 1 0 9 11A3.5 3.5 0 0 0 12.5 7.5M15.94 13A5.32 5.32 0 0 1 18 17V19H22V17S22 13.37 15.94 13M15 4A3.39 3.39 0 0 0 13.07 4.59A5 5 0 0 1 13.07 10.41A3.39 3.39 0 0 0 15 11A3.5 3.5 0 0 0 15 4Z",B2="M12,20A7,7 0 0,1 5,13A7,7 0 0,1 12,6A7,7 0 0,1 19,13A7,7 0 0,1 12,20M12,4A9,9 0 0,0 3,13A9,9 0 0,0 12,22A9,9 0 0,0 21,13A9,9 0 0,0 12,4M12.5,8H11V14L15.75,16.85L16.5,15.62L12.5,13.25V8M7.88,3.39L6.6,1.86L2,5.71L3.29,7.24L7.88,3.39M22,5.72L17.4,1.86L16.11,3.39L20.71,7.25L22,5.72Z",P2="M13,13H11V7H13M13,17H11V15H13M12,2A10,10 0 0,0 2,12A10,10 0 0,0 12,22A10,10 0 0,0 22,12A10,10 0 0,0 12,2Z",T2="M21,19V20H3V19L5,17V11C5,7.9 7.03,5.17 10,4.29C10,4.19 10,4.1 10,4A2,2 0 0,1 12,2A2,2 0 0,1 14,4C14,4.1 14,4.19 14,4.29C16.97,5.17 19,7.9 19,11V17L21,19M14,21A2,2 0 0,1 12,23A2,2 0 0,1 10,21",F2="M10 21H14C14 22.1 13.1 23 12 23S10 22.1 10 21M21 19V20H3V19L5 17V11C5 7.9 7 5.2 10 4.3V4C10 2.9 10.9 2 12 2S14 2.9 14 4V4.3C17 5.2 19 7.9 19 11V17L21 19M17 11C17 8.2 14.8 6 12 6S7 8.2 7 11V18H17V11Z",R2="M12,8H4A2,2 0 0,0 2,10V14A2,2 0 0,0 4,16H5V20A1,1 0 0,0 6,21H8A1,1 0 0,0 9,20V16H12L17,20V4L12,8M15,15.6L13,14H4V10H13L15,8.4V15.6M21.5,12C21.5,13.71 20.54,15.26 19,16V8C20.53,8.75 21.5,10.3 21.5,12Z",D2="M12 2C6.5 2 2 6.5 2 12S6.5 22 12 22 22 17.5 22 12 17.5 2 12 2M10 17L5 12L6.41 10.59L10 14.17L17.59 6.58L19 8L10 17Z",E2="M23 12L20.6 9.2L20.9 5.5L17.3 4.7L15.4 1.5L12 3L8.6 1.5L6.7 4.7L3.1 5.5L3.4 9.2L1 12L3.4 14.8L3.1 18.5L6.7 19.3L8.6 22.5L12 21L15.4 22.5L17.3 19.3L20.9 18.5L20.6 14.8L23 12M18.7 16.9L16 17.5L14.6 19.9L12 18.8L9.4 19.9L8 17.5L5.3 16.9L5.5 14.1L3.7 12L5.5 9.9L5.3 7.1L8 6.5L9.4 4.1L12 5.2L14.6 4.1L16 6.5L18.7 7.1L18.5 9.9L20.3 12L18.5 14.1L18.7 16.9M16.6 7.6L18 9L10 17L6 13L7.4 11.6L10 14.2L16.6 7.6Z",$2="M19,6.41L17.59,5L12,10.59L6.41,5L5,6.41L10.59,12L5,17.59L6.41,19L12,13.41L17.59,19L19,17.59L13.41,12L19,6.41Z",W2="M6,19A2,2 0 0,0 8,21H16A2,2 0 0,0 18,19V7H6V19M8,9H16V19H8V9M15.5,4L14.5,3H9.5L8.5,4H5V6H19V4H15.5Z",N2="M17,12V3A1,1 0 0,0 16,2H3A1,1 0 0,0 2,3V17L6,13H16A1,1 0 0,0 17,12M21,6H19V15H6V17A1,1 0 0,0 7,18H18L22,22V7A1,1 0 0,0 21,6Z",_2="M5,5H10V7H7V10H5V5M14,5H19V10H17V7H14V5M17,14H19V19H14V17H17V14M10,17V19H5V14H7V17H10Z",I2="M14,14H19V16H16V19H14V14M5,14H10V19H8V16H5V14M8,5H10V10H5V8H8V5M19,8V10H14V5H16V8H19Z",U2="M7.5,4A5.5,5.5 0 0,0 2,9.5C2,10 2.09,10.5 2.22,11H6.3L7.57,7.63C7.87,6.83 9.05,6.75 9.43,7.63L11.5,13L12.09,11.58C12.22,11.25 12.57,11 13,11H21.78C21.91,10.5 22,10 22,9.5A5.5,5.5 0 0,0 16.5,4C14.64,4 13,4.93 12,6.34C11,4.93 9.36,4 7.5,4V4M3,12.5A1,1 0 0,0 2,13.5A1,1 0 0,0 3,14.5H5.44L11,20C12,20.9 12,20.9 13,20L18.56,14.5H21A1,1 0 0,0 22,13.5A1,1 0 0,0 21,12.5H13.4L12.47,14.8C12.07,15.81 10.92,15.67 10.55,14.83L8.5,9.5L7.54,11.83C7.39,12.21 7.05,12.5 6.6,12.5H3Z",G2="M16.5 16.25L19.36 17.94L18.61 19.16L15 17V12H16.5V16.25M23 16C23 19.87 19.87 23 16 23C13.62 23 11.53 21.81 10.26 20H4V12H1L11 3L18 9.29C20.89 10.15 23 12.83 23 16M9.29 18C9.11 17.37 9 16.7 9 16C9 12.54 11.5 9.68 14.8 9.11L11 5.69L6 10.19V18H9.29M21 16C21 13.24 18.76 11 16 11S11 13.24 11 16 13.24 21 16 21 21 18.76 21 16Z",Q2="M3,6H21V8H3V6M3,11H21V13H3V11M3,16H21V18H3V16Z",z2="M20 2H4C2.9 2 2 2.9 2 4V22L6 18H20C21.1 18 22 17.1 22 16V4C22 2.9 21.1 2 20 2M20 16H5.2L4 17.2V4H20V16Z",k1="M12,2A3,3 0 0,1 15,5V11A3,3 0 0,1 12,14A3,3 0 0,1 9,11V5A3,3 0 0,1 12,2M19,11C19,14.53 16.39,17.44 13,17.93V21H11V17.93C7.61,17.44 5,14.53 5,11H7A5,5 0 0,0 12,16A5,5 0 0,0 17,11H19Z",K2="M14,19H18V5H14M6,19H10V5H6V19Z",q2="M14.06,9L15,9.94L5.92,19H5V18.08L14.06,9M17.66,3C17.41,3 17.15,3.1 16.96,3.29L15.13,5.12L18.88,8.87L20.71,7.04C21.1,6.65 21.1,6 20.71,5.63L18.37,3.29C18.17,3.09 17.92,3 17.66,3M14.06,6.19L3,17.25V21H6.75L17.81,9.94L14.06,6.19Z",y1="M8,5.14V19.14L19,12.14L8,5.14Z",j2="M2,21L23,12L2,3V10L17,12L2,14V21Z",X2="M18,18H6V6H18V18Z",Y2="M6,2H18V8H18V8L14,12L18,16V16H18V22H6V16H6V16L10,12L6,8V8H6V2M16,16.5L12,12.5L8,16.5V20H16V16.5M12,11.5L16,7.5V4H8V7.5L12,11.5M10,6H14V6.75L12,8.75L10,6.75V6Z"});var b1,w1,Y1,J2,x1,C5,c,H5,J1,C2=n(()=>{b1=globalThis,w1=b1.ShadowRoot&&(b1.ShadyCSS===void 0||b1.ShadyCSS.nativeShadow)&&"adoptedStyleSheets"in Document.prototype&&"replace"in CSSStyleSheet.prototype,Y1=Symbol(),J2=new WeakMap,x1=class{constructor(H,C,V){if(this._$cssResult$=!0,V!==Y1)throw Error("CSSResult is not constructable. Use `unsafeCSS` or `css` instead.");this.cssText=H,this.t=C}get styleSheet(){let H=this.o,C=this.t;if(w1&&H===void 0){let V=C!==void 0&&C.length===1;V&&(H=J2.get(C)),H===void 0&&((this.o=H=new CSSStyleSheet).replaceSync(this.cssText),V&&J2.set(C,H))}return H}toString(){return this.cssText}},C5=M=>new x1(typeof M=="string"?M:M+"",void 0,Y1),c=(M,...H)=>{let C=M.length===1?M[0]:H.reduce((V,L,r)=>V+(e=>{if(e._$cssResult$===!0)return e.cssText;if(typeof e=="number")return e;throw Error("Value passed to 'css' function must be a 'css' function result: "+e+". Use 'unsafeCSS' to pass non-literal values, but take care to ensure page security.")})(L)+M[r+1],M[0]);return new x1(C,M,Y1)},H5=(M,H)=>{if(w1)M.adoptedStyleSheets=H.map(C=>C instanceof CSSStyleSheet?C:C.styleSheet);else for(let C of H){let V=document.createElement("style"),L=b1.litNonce;L!==void 0&&V.setAttribute("nonce",L),V.textContent=C.cssText,M.appendChild(V)}},J1=w1?M=>M:M=>M instanceof CSSStyleSheet?(H=>{let C="";for(let V of H.cssRules)C+=V.cssText;return C5(C)})(M):M});var s3,S3,u3,c3,h3,O3,B1,V5,f3,g3,Z1,s1,P1,L5,E,S1=n(()=>{C2();C2();({is:s3,defineProperty:S3,getOwnPropertyDescriptor:u3,getOwnPropertyNames:c3,getOwnPropertySymbols:h3,getPrototypeOf:O3}=Object),B1=globalThis,V5=B1.trustedTypes,f3=V5?V5.emptyScript:"",g3=B1.reactiveElementPolyfillSupport,Z1=(M,H)=>M,s1={toAttribute(M,H){switch(H){case Boolean:M=M?f3:null;break;case Object:case Array:M=M==null?M:JSON.stringify(M)}return M},fromAttribute(M,H){let C=M;switch(H){case Boolean:C=M!==null;break;case Number:C=M===null?null:Number(M);break;case Object:case Array:try{C=JSON.parse(M)}catch{C=null}}return C}},P1=(M,H)=>!s3(M,H),L5={attribute:!0,type:String,converter:s1,reflect:!1,useDefault:!1,hasChanged:P1};Symbol.metadata??=Symbol("metadata"),B1.litPropertyMetadata??=new WeakMap;E=class extends HTMLElement{static addInitializer(H){this._$Ei(),(this.l??=[]).push(H)}static get observedAttributes(){return this.finalize(),this._$Eh&&[...this._$Eh.keys()]}static createProperty(H,C=L5){if(C.state&&(C.attribute=!1),this._$Ei(),this.prototype.hasOwnProperty(H)&&((C=Object.create(C)).wrapped=!0),this.elementProperties.set(H,C),!C.noAccessor){let V=Symbol(),L=this.getPropertyDescriptor(H,V,C);L!==void 0&&S3(this.prototype,H,L)}}static getPropertyDescriptor(H,C,V){let{get:L,set:r}=u3(this.prototype,H)??{get(){return this[C]},set(e){this[C]=e}};return{get:L,set(e){let o=L?.call(this);r?.call(this,e),this.requestUpdate(H,o,V)},configurable:!0,enumerable:!0}}static getPropertyOptions(H){return this.elementProperties.get(H)??L5}static _$Ei(){if(this.hasOwnProperty(Z1("elementProperties")))return;let H=O3(this);H.finalize(),H.l!==void 0&&(this.l=[...H.l]),this.elementProperties=new Map(H.elementProperties)}static finalize(){if(this.hasOwnProperty(Z1("finalized")))return;if(this.finalized=!0,this._$Ei(),this.hasOwnProperty(Z1("properties"))){let C=this.properties,V=[...c3(C),...h3(C)];for(let L of V)this.createProperty(L,C[L])}let H=this[Symbol.metadata];if(H!==null){let C=litPropertyMetadata.get(H);if(C!==void 0)for(let[V,L]of C)this.elementProperties.set(V,L)}this._$Eh=new Map;for(let[C,V]of this.elementProperties){let L=this._$Eu(C,V);L!==void 0&&this._$Eh.set(L,C)}this.elementStyles=this.finalizeStyles(this.styles)}static finalizeStyles(H){let C=[];if(Array.isArray(H)){let V=new Set(H.flat(1/0).reverse());for(let L of V)C.unshift(J1(L))}else H!==void 0&&C.push(J1(H));return C}static _$Eu(H,C){let V=C.attribute;return V===!1?void 0:typeof V=="string"?V:typeof H=="string"?H.toLowerCase():void 0}constructor(){super(),this._$Ep=void 0,this.isUpdatePending=!1,this.hasUpdated=!1,this._$Em=null,this._$Ev()}_$Ev(){this._$ES=new Promise(H=>this.enableUpdating=H),this._$AL=new Map,this._$E_(),this.requestUpdate(),this.constructor.l?.forEach(H=>H(this))}addController(H){(this._$EO??=new Set).add(H),this.renderRoot!==void 0&&this.isConnected&&H.hostConnected?.()}removeController(H){this._$EO?.delete(H)}_$E_(){let H=new Map,C=this.constructor.elementProperties;for(let V of C.keys())this.hasOwnProperty(V)&&(H.set(V,this[V]),delete this[V]);H.size>0&&(this._$Ep=H)}createRenderRoot(){let H=this.shadowRoot??this.attachShadow(this.constructor.shadowRootOptions);return H5(H,this.constructor.elementStyles),H}connectedCallback(){this.renderRoot??=this.createRenderRoot(),this.enableUpdating(!0),this._$EO?.forEach(H=>H.hostConnected?.())}enableUpdating(H){}disconnectedCallback(){this._$EO?.forEach(H=>H.hostDisconnected?.())}attributeChangedCallback(H,C,V){this._$AK(H,V)}_$ET(H,C){let V=this.constructor.elementProperties.get(H),L=this.constructor._$Eu(H,V);if(L!==void 0&&V.reflect===!0){let r=(V.converter?.toAttribute!==void 0?V.converter:s1).toAttribute(C,V.type);this._$Em=H,r==null?this.removeAttribute(L):this.setAttribute(L,r),this._$Em=null}}_$AK(H,C){let V=this.constructor,L=V._$Eh.get(H);if(L!==void 0&&this._$Em!==L){let r=V.getPropertyOptions(L),e=typeof r.converter=="function"?{fromAttribute:r.converter}:r.converter?.fromAttribute!==void 0?r.converter:s1;this._$Em=L;let o=e.fromAttribute(C,r.type);this[L]=o??this._$Ej?.get(L)??o,this._$Em=null}}requestUpdate(H,C,V,L=!1,r){if(H!==void 0){let e=this.constructor;if(L===!1&&(r=this[H]),V??=e.getPropertyOptions(H),!((V.hasChanged??P1)(r,C)||V.useDefault&&V.reflect&&r===this._$Ej?.get(H)&&!this.hasAttribute(e._$Eu(H,V))))return;this.C(H,C,V)}this.isUpdatePending===!1&&(this._$ES=this._$EP())}C(H,C,{useDefault:V,reflect:L,wrapped:r},e){V&&!(this._$Ej??=new Map).has(H)&&(this._$Ej.set(H,e??C??this[H]),r!==!0||e!==void 0)||(this._$AL.has(H)||(this.hasUpdated||V||(C=void 0),this._$AL.set(H,C)),L===!0&&this._$Em!==H&&(this._$Eq??=new Set).add(H))}async _$EP(){this.isUpdatePending=!0;try{await this._$ES}catch(C){Promise.reject(C)}let H=this.scheduleUpdate();return H!=null&&await H,!this.isUpdatePending}scheduleUpdate(){return this.performUpdate()}performUpdate(){if(!this.isUpdatePending)return;if(!this.hasUpdated){if(this.renderRoot??=this.createRenderRoot(),this._$Ep){for(let[L,r]of this._$Ep)this[L]=r;this._$Ep=void 0}let V=this.constructor.elementProperties;if(V.size>0)for(let[L,r]of V){let{wrapped:e}=r,o=this[L];e!==!0||this._$AL.has(L)||o===void 0||this.C(L,void 0,r,o)}}let H=!1,C=this._$AL;try{H=this.shouldUpdate(C),H?(this.willUpdate(C),this._$EO?.forEach(V=>V.hostUpdate?.()),this.update(C)):this._$EM()}catch(V){throw H=!1,this._$EM(),V}H&&this._$AE(C)}willUpdate(H){}_$AE(H){this._$EO?.forEach(C=>C.hostUpdated?.()),this.hasUpdated||(this.hasUpdated=!0,this.firstUpdated(H)),this.updated(H)}_$EM(){this._$AL=new Map,this.isUpdatePending=!1}get updateComplete(){return this.getUpdateComplete()}getUpdateComplete(){return this._$ES}shouldUpdate(H){return!0}update(H){this._$Eq&&=this._$Eq.forEach(C=>this._$ET(C,this[C])),this._$EM()}updated(H){}firstUpdated(H){}};E.elementStyles=[],E.shadowRootOptions={mode:"open"},E[Z1("elementProperties")]=new Map,E[Z1("finalized")]=new Map,g3?.({ReactiveElement:E}),(B1.reactiveElementVersions??=[]).push("2.1.2")});function m5(M,H){if(!r2(M)||!M.hasOwnProperty("raw"))throw Error("invalid template strings array");return r5!==void 0?r5.createHTML(H):H}function X(M,H,C=M,V){if(H===W)return H;let L=V!==void 0?C._$Co?.[V]:C._$Cl,r=h1(H)?void 0:H._$litDirective$;return L?.constructor!==r&&(L?._$AO?.(!1),r===void 0?L=void 0:(L=new r(M),L._$AT(M,C,V)),V!==void 0?(C._$Co??=[])[V]=L:C._$Cl=L),L!==void 0&&(H=X(M,L._$AS(M,H.values),L,V)),H}var V2,M5,T1,r5,L2,$,M2,k3,j,c1,h1,r2,a5,H2,u1,e5,t5,K,i5,o5,d5,e2,i,W1,p5,W,a,A5,q,n5,O1,F1,A1,Y,R1,D1,E1,$1,v5,y3,l5,J=n(()=>{V2=globalThis,M5=M=>M,T1=V2.trustedTypes,r5=T1?T1.createPolicy("lit-html",{createHTML:M=>M}):void 0,L2="$lit$",$=`lit$${Math.random().toFixed(9).slice(2)}$`,M2="?"+$,k3=`<${M2}>`,j=document,c1=()=>j.createComment(""),h1=M=>M===null||typeof M!="object"&&typeof M!="function",r2=Array.isArray,a5=M=>r2(M)||typeof M?.[Symbol.iterator]=="function",H2=`[ 	
\f\r]`,u1=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,e5=/-->/g,t5=/>/g,K=RegExp(`>|${H2}(?:([^\\s"'>=/]+)(${H2}*=${H2}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),i5=/'/g,o5=/"/g,d5=/^(?:script|style|textarea|title)$/i,e2=M=>(H,...C)=>({_$litType$:M,strings:H,values:C}),i=e2(1),W1=e2(2),p5=e2(3),W=Symbol.for("lit-noChange"),a=Symbol.for("lit-nothing"),A5=new WeakMap,q=j.createTreeWalker(j,129);n5=(M,H)=>{let C=M.length-1,V=[],L,r=H===2?"<svg>":H===3?"<math>":"",e=u1;for(let o=0;o<C;o++){let t=M[o],A,m,d=-1,l=0;for(;l<t.length&&(e.lastIndex=l,m=e.exec(t),m!==null);)l=e.lastIndex,e===u1?m[1]==="!--"?e=e5:m[1]!==void 0?e=t5:m[2]!==void 0?(d5.test(m[2])&&(L=RegExp("</"+m[2],"g")),e=K):m[3]!==void 0&&(e=K):e===K?m[0]===">"?(e=L??u1,d=-1):m[1]===void 0?d=-2:(d=e.lastIndex-m[2].length,A=m[1],e=m[3]===void 0?K:m[3]==='"'?o5:i5):e===o5||e===i5?e=K:e===e5||e===t5?e=u1:(e=K,L=void 0);let v=e===K&&M[o+1].startsWith("/>")?" ":"";r+=e===u1?t+k3:d>=0?(V.push(A),t.slice(0,d)+L2+t.slice(d)+$+v):t+$+(d===-2?o:v)}return[m5(M,r+(M[C]||"<?>")+(H===2?"</svg>":H===3?"</math>":"")),V]},O1=class M{constructor({strings:H,_$litType$:C},V){let L;this.parts=[];let r=0,e=0,o=H.length-1,t=this.parts,[A,m]=n5(H,C);if(this.el=M.createElement(A,V),q.currentNode=this.el.content,C===2||C===3){let d=this.el.content.firstChild;d.replaceWith(...d.childNodes)}for(;(L=q.nextNode())!==null&&t.length<o;){if(L.nodeType===1){if(L.hasAttributes())for(let d of L.getAttributeNames())if(d.endsWith(L2)){let l=m[e++],v=L.getAttribute(d).split($),s=/([.?@])?(.*)/.exec(l);t.push({type:1,index:r,name:s[2],strings:v,ctor:s[1]==="."?R1:s[1]==="?"?D1:s[1]==="@"?E1:Y}),L.removeAttribute(d)}else d.startsWith($)&&(t.push({type:6,index:r}),L.removeAttribute(d));if(d5.test(L.tagName)){let d=L.textContent.split($),l=d.length-1;if(l>0){L.textContent=T1?T1.emptyScript:"";for(let v=0;v<l;v++)L.append(d[v],c1()),q.nextNode(),t.push({type:2,index:++r});L.append(d[l],c1())}}}else if(L.nodeType===8)if(L.data===M2)t.push({type:2,index:r});else{let d=-1;for(;(d=L.data.indexOf($,d+1))!==-1;)t.push({type:7,index:r}),d+=$.length-1}r++}}static createElement(H,C){let V=j.createElement("template");return V.innerHTML=H,V}};F1=class{constructor(H,C){this._$AV=[],this._$AN=void 0,this._$AD=H,this._$AM=C}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(H){let{el:{content:C},parts:V}=this._$AD,L=(H?.creationScope??j).importNode(C,!0);q.currentNode=L;let r=q.nextNode(),e=0,o=0,t=V[0];for(;t!==void 0;){if(e===t.index){let A;t.type===2?A=new A1(r,r.nextSibling,this,H):t.type===1?A=new t.ctor(r,t.name,t.strings,this,H):t.type===6&&(A=new $1(r,this,H)),this._$AV.push(A),t=V[++o]}e!==t?.index&&(r=q.nextNode(),e++)}return q.currentNode=j,L}p(H){let C=0;for(let V of this._$AV)V!==void 0&&(V.strings!==void 0?(V._$AI(H,V,C),C+=V.strings.length-2):V._$AI(H[C])),C++}},A1=class M{get _$AU(){return this._$AM?._$AU??this._$Cv}constructor(H,C,V,L){this.type=2,this._$AH=a,this._$AN=void 0,this._$AA=H,this._$AB=C,this._$AM=V,this.options=L,this._$Cv=L?.isConnected??!0}get parentNode(){let H=this._$AA.parentNode,C=this._$AM;return C!==void 0&&H?.nodeType===11&&(H=C.parentNode),H}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(H,C=this){H=X(this,H,C),h1(H)?H===a||H==null||H===""?(this._$AH!==a&&this._$AR(),this._$AH=a):H!==this._$AH&&H!==W&&this._(H):H._$litType$!==void 0?this.$(H):H.nodeType!==void 0?this.T(H):a5(H)?this.k(H):this._(H)}O(H){return this._$AA.parentNode.insertBefore(H,this._$AB)}T(H){this._$AH!==H&&(this._$AR(),this._$AH=this.O(H))}_(H){this._$AH!==a&&h1(this._$AH)?this._$AA.nextSibling.data=H:this.T(j.createTextNode(H)),this._$AH=H}$(H){let{values:C,_$litType$:V}=H,L=typeof V=="number"?this._$AC(H):(V.el===void 0&&(V.el=O1.createElement(m5(V.h,V.h[0]),this.options)),V);if(this._$AH?._$AD===L)this._$AH.p(C);else{let r=new F1(L,this),e=r.u(this.options);r.p(C),this.T(e),this._$AH=r}}_$AC(H){let C=A5.get(H.strings);return C===void 0&&A5.set(H.strings,C=new O1(H)),C}k(H){r2(this._$AH)||(this._$AH=[],this._$AR());let C=this._$AH,V,L=0;for(let r of H)L===C.length?C.push(V=new M(this.O(c1()),this.O(c1()),this,this.options)):V=C[L],V._$AI(r),L++;L<C.length&&(this._$AR(V&&V._$AB.nextSibling,L),C.length=L)}_$AR(H=this._$AA.nextSibling,C){for(this._$AP?.(!1,!0,C);H!==this._$AB;){let V=M5(H).nextSibling;M5(H).remove(),H=V}}setConnected(H){this._$AM===void 0&&(this._$Cv=H,this._$AP?.(H))}},Y=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(H,C,V,L,r){this.type=1,this._$AH=a,this._$AN=void 0,this.element=H,this.name=C,this._$AM=L,this.options=r,V.length>2||V[0]!==""||V[1]!==""?(this._$AH=Array(V.length-1).fill(new String),this.strings=V):this._$AH=a}_$AI(H,C=this,V,L){let r=this.strings,e=!1;if(r===void 0)H=X(this,H,C,0),e=!h1(H)||H!==this._$AH&&H!==W,e&&(this._$AH=H);else{let o=H,t,A;for(H=r[0],t=0;t<r.length-1;t++)A=X(this,o[V+t],C,t),A===W&&(A=this._$AH[t]),e||=!h1(A)||A!==this._$AH[t],A===a?H=a:H!==a&&(H+=(A??"")+r[t+1]),this._$AH[t]=A}e&&!L&&this.j(H)}j(H){H===a?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,H??"")}},R1=class extends Y{constructor(){super(...arguments),this.type=3}j(H){this.element[this.name]=H===a?void 0:H}},D1=class extends Y{constructor(){super(...arguments),this.type=4}j(H){this.element.toggleAttribute(this.name,!!H&&H!==a)}},E1=class extends Y{constructor(H,C,V,L,r){super(H,C,V,L,r),this.type=5}_$AI(H,C=this){if((H=X(this,H,C,0)??a)===W)return;let V=this._$AH,L=H===a&&V!==a||H.capture!==V.capture||H.once!==V.once||H.passive!==V.passive,r=H!==a&&(V===a||L);L&&this.element.removeEventListener(this.name,this,V),r&&this.element.addEventListener(this.name,this,H),this._$AH=H}handleEvent(H){typeof this._$AH=="function"?this._$AH.call(this.options?.host??this.element,H):this._$AH.handleEvent(H)}},$1=class{constructor(H,C,V){this.element=H,this.type=6,this._$AN=void 0,this._$AM=C,this.options=V}get _$AU(){return this._$AM._$AU}_$AI(H){X(this,H)}},v5={M:L2,P:$,A:M2,C:1,L:n5,R:F1,D:a5,V:X,I:A1,H:Y,N:D1,U:E1,B:R1,F:$1},y3=V2.litHtmlPolyfillSupport;y3?.(O1,A1),(V2.litHtmlVersions??=[]).push("3.3.3");l5=(M,H,C)=>{let V=C?.renderBefore??H,L=V._$litPart$;if(L===void 0){let r=C?.renderBefore??null;V._$litPart$=L=new A1(H.insertBefore(c1(),r),r,void 0,C??{})}return L._$AI(M),L}});var t2,y,b3,x5=n(()=>{S1();S1();J();J();t2=globalThis,y=class extends E{constructor(){super(...arguments),this.renderOptions={host:this},this._$Do=void 0}createRenderRoot(){let H=super.createRenderRoot();return this.renderOptions.renderBefore??=H.firstChild,H}update(H){let C=this.render();this.hasUpdated||(this.renderOptions.isConnected=this.isConnected),super.update(H),this._$Do=l5(C,this.renderRoot,this.renderOptions)}connectedCallback(){super.connectedCallback(),this._$Do?.setConnected(!0)}disconnectedCallback(){super.disconnectedCallback(),this._$Do?.setConnected(!1)}render(){return W}};y._$litElement$=!0,y.finalized=!0,t2.litElementHydrateSupport?.({LitElement:y});b3=t2.litElementPolyfillSupport;b3?.({LitElement:y});(t2.litElementVersions??=[]).push("4.2.2")});var Z5=n(()=>{});var f=n(()=>{S1();J();x5();Z5()});var Z,s5=n(()=>{Z=M=>(H,C)=>{C!==void 0?C.addInitializer(()=>{customElements.define(M,H)}):customElements.define(M,H)}});function x(M){return(H,C)=>typeof C=="object"?B3(M,H,C):((V,L,r)=>{let e=L.hasOwnProperty(r);return L.constructor.createProperty(r,V),e?Object.getOwnPropertyDescriptor(L,r):void 0})(M,H,C)}var w3,B3,i2=n(()=>{S1();w3={attribute:!0,type:String,converter:s1,reflect:!1,hasChanged:P1},B3=(M=w3,H,C)=>{let{kind:V,metadata:L}=C,r=globalThis.litPropertyMetadata.get(L);if(r===void 0&&globalThis.litPropertyMetadata.set(L,r=new Map),V==="setter"&&((M=Object.create(M)).wrapped=!0),r.set(C.name,M),V==="accessor"){let{name:e}=C;return{set(o){let t=H.get.call(this);H.set.call(this,o),this.requestUpdate(e,t,M,!0,o)},init(o){return o!==void 0&&this.C(e,void 0,M,o),o}}}if(V==="setter"){let{name:e}=C;return function(o){let t=this[e];H.call(this,o),this.requestUpdate(e,t,M,!0,o)}}throw Error("Unsupported decorator location: "+V)}});function S(M){return x({...M,state:!0,attribute:!1})}var S5=n(()=>{i2();});var u5=n(()=>{});var C1,a1=n(()=>{C1=(M,H,C)=>(C.configurable=!0,C.enumerable=!0,Reflect.decorate&&typeof H!="object"&&Object.defineProperty(M,H,C),C)});function N1(M,H){return(C,V,L)=>{let r=e=>e.renderRoot?.querySelector(M)??null;if(H){let{get:e,set:o}=typeof V=="object"?C:L??(()=>{let t=Symbol();return{get(){return this[t]},set(A){this[t]=A}}})();return C1(C,V,{get(){let t=e.call(this);return t===void 0&&(t=r(this),(t!==null||this.hasUpdated)&&o.call(this,t)),t}})}return C1(C,V,{get(){return r(this)}})}}var c5=n(()=>{a1();});var h5=n(()=>{a1();});var O5=n(()=>{a1();});var f5=n(()=>{a1();});var g5=n(()=>{a1();});var w=n(()=>{s5();i2();S5();u5();c5();h5();O5();f5();g5()});var y5,P3,d1,k5,o2,b5,Q0,z0,w5=n(()=>{J();y5=Symbol.for(""),P3=M=>{if(M?.r===y5)return M?._$litStatic$},d1=(M,...H)=>({_$litStatic$:H.reduce((C,V,L)=>C+(r=>{if(r._$litStatic$!==void 0)return r._$litStatic$;throw Error(`Value passed to 'literal' function must be a 'literal' result: ${r}. Use 'unsafeStatic' to pass non-literal values, but
            take care to ensure page security.`)})(V)+M[L+1],M[0]),r:y5}),k5=new Map,o2=M=>(H,...C)=>{let V=C.length,L,r,e=[],o=[],t,A=0,m=!1;for(;A<V;){for(t=H[A];A<V&&(r=C[A],(L=P3(r))!==void 0);)t+=L+H[++A],m=!0;A!==V&&o.push(r),e.push(t),A++}if(A===V&&e.push(H[V]),m){let d=e.join("$$lit$$");(H=k5.get(d))===void 0&&(e.raw=e,k5.set(d,H=e)),C=o}return M(H,...C)},b5=o2(i),Q0=o2(W1),z0=o2(p5)});var B5=n(()=>{w5()});var P5,T5,_1,F5=n(()=>{P5={ATTRIBUTE:1,CHILD:2,PROPERTY:3,BOOLEAN_ATTRIBUTE:4,EVENT:5,ELEMENT:6},T5=M=>(...H)=>({_$litDirective$:M,values:H}),_1=class{constructor(H){}get _$AU(){return this._$AM._$AU}_$AT(H,C,V){this._$Ct=H,this._$AM=C,this._$Ci=V}_$AS(H,C){return this.update(H,C)}update(H,C){return this.render(...C)}}});var T3,R5,D5,p1,I,F3,E5,$5,I1,W5=n(()=>{J();({I:T3}=v5),R5=M=>M,D5=()=>document.createComment(""),p1=(M,H,C)=>{let V=M._$AA.parentNode,L=H===void 0?M._$AB:H._$AA;if(C===void 0){let r=V.insertBefore(D5(),L),e=V.insertBefore(D5(),L);C=new T3(r,e,M,M.options)}else{let r=C._$AB.nextSibling,e=C._$AM,o=e!==M;if(o){let t;C._$AQ?.(M),C._$AM=M,C._$AP!==void 0&&(t=M._$AU)!==e._$AU&&C._$AP(t)}if(r!==L||o){let t=C._$AA;for(;t!==r;){let A=R5(t).nextSibling;R5(V).insertBefore(t,L),t=A}}}return C},I=(M,H,C=M)=>(M._$AI(H,C),M),F3={},E5=(M,H=F3)=>M._$AH=H,$5=M=>M._$AH,I1=M=>{M._$AR(),M._$AA.remove()}});var N5,m1,_5=n(()=>{J();F5();W5();N5=(M,H,C)=>{let V=new Map;for(let L=H;L<=C;L++)V.set(M[L],L);return V},m1=T5(class extends _1{constructor(M){if(super(M),M.type!==P5.CHILD)throw Error("repeat() can only be used in text expressions")}dt(M,H,C){let V;C===void 0?C=H:H!==void 0&&(V=H);let L=[],r=[],e=0;for(let o of M)L[e]=V?V(o,e):e,r[e]=C(o,e),e++;return{values:r,keys:L}}render(M,H,C){return this.dt(M,H,C).values}update(M,[H,C,V]){let L=$5(M),{values:r,keys:e}=this.dt(H,C,V);if(!Array.isArray(L))return this.ut=e,r;let o=this.ut??=[],t=[],A,m,d=0,l=L.length-1,v=0,s=r.length-1;for(;d<=l&&v<=s;)if(L[d]===null)d++;else if(L[l]===null)l--;else if(o[d]===e[v])t[v]=I(L[d],r[v]),d++,v++;else if(o[l]===e[s])t[s]=I(L[l],r[s]),l--,s--;else if(o[d]===e[s])t[s]=I(L[d],r[s]),p1(M,t[s+1],L[d]),d++,s--;else if(o[l]===e[v])t[v]=I(L[l],r[v]),p1(M,L[d],L[l]),l--,v++;else if(A===void 0&&(A=N5(e,v,s),m=N5(o,d,l)),A.has(o[d]))if(A.has(o[l])){let O=m.get(e[v]),_=O!==void 0?L[O]:null;if(_===null){let z=p1(M,L[d]);I(z,r[v]),t[v]=z}else t[v]=I(_,r[v]),p1(M,L[d],_),L[O]=null;v++}else I1(L[l]),l--;else I1(L[d]),d++;for(;v<=s;){let O=p1(M,t[s+1]);I(O,r[v]),t[v++]=O}for(;d<=l;){let O=L[d++];O!==null&&I1(O)}return this.ut=e,E5(M,t),W}})});var U1=n(()=>{_5()});var g,U=n(()=>{"use strict";f();g=c`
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
`});async function T(M,H,C={}){return(await M.callWS({type:"call_service",domain:"tars",service:H,service_data:C,return_response:H.startsWith("list_")})).response}function F(M,H){return M.states[H]?.attributes.friendly_name??H}function A2(M){return M?.message?.replace(/^Validation error: /,"")??"Home Assistant is not answering."}var H1=n(()=>{"use strict"});function R(M){return i`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
    ${W1`<path d=${M} />`}
  </svg>`}function B(M,H,C){return i`<button
    type="button"
    class="round"
    title=${H}
    aria-label=${H}
    @click=${C}
  >
    ${R(M)}
  </button>`}function D(M){return M.preventDefault(),Object.fromEntries(new FormData(M.currentTarget))}var u,h,n1,N=n(()=>{"use strict";f();w();H1();U();u=class extends y{constructor(){super(...arguments);this.problem="";this.followsStates=!1;this.isAsked=!1}static{this.styles=[g]}shouldUpdate(C){let V=C.get("hass"),L=V&&C.size===1&&V.locale===this.hass.locale;return!!this.hass&&(this.followsStates||this.isAsked||!L)}redraw(){this.isAsked=!0,this.requestUpdate()}updated(){this.isAsked=!1}async attempt(C){this.problem="";try{return await C(),!0}catch(V){return this.problem=A2(V),!1}}alert(){return this.problem?i`<p class="alert" role="alert">${this.problem}</p>`:a}};p([x({attribute:!1})],u.prototype,"hass",2),p([S()],u.prototype,"problem",2);h=class{constructor(H,C,V){this.host=H;this.fetch=C;this.topic=V;this.error="";this.running=!1;this.again=!1;this.refresh=()=>{this.again=!0,this.running||this.run()};H.addController(this)}hostConnected(){this.host.redraw()}hostUpdate(){if(this.stop||!this.host.isConnected)return;let{connection:H}=this.host.hass,C=H.subscribeMessage(V=>{(V===this.topic||V==="loaded")&&this.refresh()},{type:"tars/subscribe"});C.catch(()=>{}),H.addEventListener("ready",this.refresh),this.stop=()=>{H.removeEventListener("ready",this.refresh),C.then(V=>V()).catch(()=>{})},this.refresh()}hostDisconnected(){this.stop?.(),this.stop=void 0}async run(){for(this.running=!0;this.again;){this.again=!1;try{this.value=await this.fetch(),this.error=""}catch(H){this.error=A2(H)}this.host.redraw()}this.running=!1}render(H){return this.error?i`<div class="alert" role="alert">
        ${this.error} <button @click=${this.refresh}>Try again</button>
      </div>`:this.value===void 0?i`<p class="empty" role="status">Loading…</p>`:H(this.value)}},n1=class{constructor(H,C,V){this.ms=C;this.tick=V;H.addController(this)}hostConnected(){this.timer=window.setInterval(()=>{document.hidden||this.tick()},this.ms)}hostDisconnected(){window.clearInterval(this.timer)}}});function I5(M){return M.locale.time_zone==="local"?void 0:M.config.time_zone}function a2(M,H,C){let{language:V,time_format:L}=M.locale;return H.toLocaleString(L==="system"?void 0:V,{timeZone:I5(M),hourCycle:{12:"h12",24:"h23"}[L],...C})}function G1(M,H){return H.toLocaleString("sv-SE",{timeZone:I5(M)}).replace(" ","T").slice(0,16)}function U5(M,H){let C=Date.parse(`${H}Z`),V=L=>L+C-Date.parse(`${G1(M,new Date(L))}Z`);return new Date(V(V(C)))}function V1(M,H){let C=new Date(H),[V,L]=[C,new Date].map(t=>G1(M,t).slice(0,10)),r=Math.round((Date.parse(V??"")-Date.parse(L??""))/864e5),e=a2(M,C,{hour:"numeric",minute:"2-digit"});if(Math.abs(r)<=1)return`${new Intl.RelativeTimeFormat(M.locale.language,{numeric:"auto"}).format(r,"day")}, ${e}`;let o=Math.abs(r)>180?"numeric":void 0;return`${a2(M,C,{weekday:"short",day:"numeric",month:"short",year:o})}, ${e}`}function f1(M,H){return a2(M,new Date(H),{day:"numeric",month:"short",timeZone:"UTC"})}function k(M,H,C){let V={style:C?"unit":"decimal",unit:C,maximumFractionDigits:1};return H.toLocaleString(M.locale.language,V)}function G5(M){let H=Math.max(0,Math.ceil(M)),C=r=>String(r).padStart(2,"0"),[V,L]=[Math.floor(H/3600),Math.floor(H/60)%60];return`${V?`${V}:${C(L)}`:L}:${C(H%60)}`}function b(M){return M.charAt(0).toUpperCase()+M.slice(1)}var L1=n(()=>{"use strict"});function q5(M,H){let C=H.at(-1);if(!C)return i`<p class="empty">Speak to TARS, and its speed will show here.</p>`;let V=t=>k(M,t,"millisecond"),L=Math.ceil(Math.max(1,...H.map(t=>t.p95_ms))/500)*500,r=Date.parse(C.day)-(z5-1)*Q5,e=t=>`${f1(M,t.day)}: median ${V(t.median_ms)}, p95 ${V(t.p95_ms)}, ${t.turns} turns`,o=(t,A)=>{let m=(Date.parse(t.day)-r)/Q5+1,d=100*t[`${A}_ms`]/L;return i`<div
      class=${A}
      title=${e(t)}
      style="grid-column: ${m}; height: ${d}%"
    ></div>`};return i`
    <p class="soft">
      ${f1(M,C.day)}: <span class="key median"></span> median ${V(C.median_ms)},
      <span class="key p95"></span> p95 ${V(C.p95_ms)}
    </p>
    <div class="chart soft" role="img" aria-label=${H.map(e).join(". ")}>
      <div class="scale"><span>${k(M,L/1e3,"second")}</span><span>0</span></div>
      <div class="days">${H.map(t=>[o(t,"p95"),o(t,"median")])}</div>
      <div class="row ends">
        <span>${f1(M,new Date(r).toISOString())}</span>
        <span>${f1(M,C.day)}</span>
      </div>
    </div>
  `}var z5,Q5,K5,j5=n(()=>{"use strict";f();L1();z5=30,Q5=864e5,K5=c`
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
    grid-template: 96px / repeat(${z5}, 1fr);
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
`});function Y5(M){return M.model?`${M.provider} (${M.model})`:M.provider}function E3(M){let H=M.steps.findLast(C=>C.stage==="model"&&!C.failure&&!C.dropped);return H?Y5(H):M.steps.some(C=>C.stage==="automation")?"Your automation":"No model"}function J5(M,H){let{first_sound_ms:C,speech_end_ms:V}=H,L=[H.who??"Guest",H.room??D3[H.channel]??H.channel,V1(M,H.started),E3(H),C!==null&&V!==null&&k(M,C-V,"millisecond")],r=i`<span class=${H.ending==="failed"?"bad":""}
      >${d2[H.ending]}</span
    >
    ·`;return i`<summary>
    <p class="heard">${H.heard||"(No words)"}</p>
    <p>${H.said}</p>
    <p class="soft">
      ${H.ending==="answered"?a:r} ${L.filter(Boolean).join(" \xB7 ")}
    </p>
  </summary>`}function C3(M,H){let C=Math.max(1,...H.steps.map(t=>t.end_ms??t.start_ms)),V=t=>`${100*t/C}%`,L=H.speech_end_ms===null?a:i`<div class="mark" style="left: ${V(H.speech_end_ms)}"></div>`,r=t=>{let A=(t.end_ms??C)-t.start_ms,m=t.failure?"failed":t.dropped?"dropped":"";return i`<div class="track" aria-hidden="true">
        <div
          class="bar ${m}"
          style="left: ${V(t.start_ms)}; width: ${V(A)}"
        ></div>
        ${L}
      </div>
      <p class="soft ${t.failure?"bad":""}">
        ${Y5(t)},
        ${k(M,A,"millisecond")}${m&&`, ${m}`}${t.failure&&`: ${t.failure}`}
      </p>`},e=R3.map(t=>[t,H.steps.filter(A=>A.stage===t)]),o=H.done.map(t=>b(t.replace(/\b\w+\.\w+/,A=>F(M,A)).replace(/^\w+/,A=>A.replaceAll("_"," "))));return i`
    ${H.failure?i`<p class="alert">Failed at ${H.failure}</p>`:a}
    ${o.map(t=>i`<p>${t}</p>`)}
    <dl class="lanes">
      ${e.map(([t,A])=>A.length?i`<dt>${b(t)}</dt>
              <dd>${A.map(r)}</dd>`:a)}
    </dl>
    ${L===a?a:i`<p class="soft">The upright line marks the last word.</p>`}
  `}var R3,D3,d2,X5,H3=n(()=>{"use strict";f();L1();H1();R3=["hearing","quick","automation","model","house","voice","playback"],D3={assist:"Typed",later:"Scheduled"},d2={answered:"Answered",interrupted:"Interrupted",nothing_heard:"Nothing heard",failed:"Failed"},X5=c`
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
    margin-top: 4px;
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
`});var M1,V3=n(()=>{"use strict";f();w();U1();U();N();j5();H3();M1=class extends u{constructor(){super(...arguments);this.filters={};this.opened=new Set;this.pages=1;this.turns=new h(this,()=>this.fetch(),"turns");this.house=new h(this,()=>this.hass.callWS({type:"tars/house"}));this.speed=new h(this,()=>this.hass.callWS({type:"tars/speed"}),"turns")}async fetch(){let C={turns:[],has_more:!0};for(let V=0;V<this.pages&&C.has_more;V++){let L=C.turns.at(-1)?.id,r=await this.hass.callWS({type:"tars/turns",...this.filters,before:L});C.turns.push(...r.turns),C.has_more=r.has_more}return C}render(){return i`<div class="stack">
      <section class="card">
        <h2>Time to first sound</h2>
        ${this.speed.render(C=>q5(this.hass,C))}
      </section>
      <section class="card">
        <h2>${this.hass.user.is_admin?"Conversations":"Your conversations"}</h2>
        ${this.renderFilters()} ${this.alert()}
        ${this.turns.render(C=>this.renderTurns(C))}
      </section>
    </div>`}renderFilters(){let{rooms:C=[],people:V=[]}=this.house.value??{},L=(r,e,o,t)=>i`<select class="grow" name=${r} aria-label=${e}>
        <option value="">${o}</option>
        ${t.map(([A,m])=>i`<option value=${A??""}>${m??A}</option>`)}
      </select>`;return i`<form class="row wrap" role="search" @input=${this.filter} @submit=${this.filter}>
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
        ${this.hass.user.is_admin?L("person","Person","Person",V.map(({id:r,name:e})=>[r,e])):a}
        ${L("ending","Result","Result",Object.entries(d2))}
      </div>
    </form>`}renderTurns({turns:C,has_more:V}){let L=Object.keys(this.filters).length>0;return C.length?i`<ul class="list">
        ${m1(C,r=>r.id,r=>this.renderTurn(r))}
      </ul>
      <div class="row wrap">
        ${V?i`<button @click=${this.showOlder}>Show older</button>`:a}
        ${L?a:i`<button class="bad" @click=${this.deleteAll}>Delete all</button>`}
      </div>`:i`<p class="empty">
        ${L?"Nothing fits. Try fewer words or filters.":"Nothing yet. Ask TARS something on the Talk page."}
      </p>`}renderTurn(C){return i`<li>
      <details @toggle=${()=>this.opened=new Set(this.opened).add(C.id)}>
        ${J5(this.hass,C)}
        ${this.opened.has(C.id)?i`<div class="stack details">
                ${C3(this.hass,C)}
                <div>
                  <button class="bad" @click=${()=>this.delete([C.id])}>
                    Delete this turn
                  </button>
                </div>
              </div>`:a}
      </details>
    </li>`}filter(C){this.filters=Object.fromEntries(Object.entries(D(C)).filter(([,V])=>V.trim())),this.pages=1,this.turns.refresh()}showOlder(){this.pages++,this.turns.refresh()}async deleteAll(){let C=this.hass.user.is_admin?"everyone's":"all your";confirm(`Delete ${C} conversations for good?`)&&await this.delete("all")}delete(C){return this.attempt(()=>this.hass.callWS({type:"tars/turns/delete",turns:C}))}};M1.styles=[g,K5,X5],p([S()],M1.prototype,"filters",2),p([S()],M1.prototype,"opened",2),M1=p([Z("tars-conversations")],M1)});var $3,W3,v1,L3=n(()=>{"use strict";f();w();H1();N();$3=/^(lock|cover|alarm_control_panel)\./,W3=/^(switch|button|input_button|input_boolean|script|scene|valve)\./,v1=class extends u{constructor(){super(...arguments);this.grants=[];this.people=[]}render(){return i`<section class="card">
      <h2>Trust</h2>
      ${this.grants.length?i`<ul class="list">
              ${this.grants.map(C=>this.renderGrant(C))}
            </ul>`:i`<p class="soft">
              Nobody can have TARS unlock, open or disarm anything. Grant that below.
            </p>`}
      ${this.renderForm()}
    </section>`}renderGrant({person:C,entity_id:V,phone_tap:L}){let r=`${F(this.hass,C)}: ${F(this.hass,V)}`;return i`<li class="row">
      <div class="grow">
        <p>${r}</p>
        <p class="soft">${L?"By voice, with a tap on their phone":"By voice alone"}</p>
      </div>
      <button class="bad" aria-label="Withdraw ${r}" @click=${()=>this.attempt(()=>T(this.hass,"revoke_trust",{person:C,entity_id:V}))}>Withdraw</button>
    </li>`}renderForm(){let{hass:C}=this,V=r=>Object.keys(C.states).filter(e=>r.test(e)).map(e=>i`<option value=${e}>${F(C,e)}</option>`),L=Object.values(C.devices).filter(r=>r.identifiers.some(([e])=>e==="mobile_app"));return i`<form class="stack" aria-label="Grant trust" @submit=${this.grant}>
      <div class="row wrap">
        <label
          >Person
          <select name="person" required>
            <option value="">Choose</option>
            ${this.people.map(r=>i`<option value=${r.entity_id}>${r.name}</option>`)}
          </select>
        </label>
        <label
          >May work
          <select name="entity_id" required>
            <option value="">Choose</option>
            <optgroup label="Locks, doors and alarms">${V($3)}</optgroup>
            <optgroup label="Others">${V(W3)}</optgroup>
          </select>
        </label>
        <label
          >Their phone
          <select name="phone">
            <option value="">${L.length?"Choose":"No companion app"}</option>
            ${L.map(r=>i`<option value=${r.id}>${r.name_by_user??r.name}</option>`)}
          </select>
        </label>
      </div>
      <label class="row">
        <input type="checkbox" name="tap" checked />
        Ask for a tap on their phone too, since a recording can pass for a voice
      </label>
      ${this.problem?this.alert():a}
      <div><button class="main">Grant</button></div>
    </form>`}async grant(C){let V=C.currentTarget,{person:L,entity_id:r,phone:e,tap:o}=D(C),t={person:L,entity_id:r,phone:e||void 0,phone_tap:!!o};await this.attempt(()=>T(this.hass,"grant_trust",t))&&V.reset()}};p([x({attribute:!1})],v1.prototype,"grants",2),p([x({attribute:!1})],v1.prototype,"people",2),v1=p([Z("tars-trust")],v1)});function z1({name:M,voice:H}){return M??`Unnamed voice ${H.slice(-4).toUpperCase()}`}var Q1,g1,M3=n(()=>{"use strict";o1();f();w();U1();L1();H1();U();N();L3();Q1=3;g1=class extends u{constructor(){super(...arguments);this.player=new Audio;this.house=new h(this,()=>this.hass.callWS({type:"tars/house"}));this.heard=new h(this,()=>T(this.hass,"list_voices"),"people")}disconnectedCallback(){super.disconnectedCallback(),this.player.pause()}render(){return this.heard.render(({voices:C,trust:V})=>i`<div class="stack">
          ${this.problem?i`<div style="position: sticky; top: 0">${this.alert()}</div>`:a}
          ${C.length?m1(C,({voice:L})=>L,L=>this.renderVoice(L,C)):i`<section class="card">
                  <h2>Voices</h2>
                  <p class="empty">
                    No voice has been heard yet. Have everyone ask a satellite a few things, then
                    name them here.
                  </p>
                </section>`}
          <tars-trust
            .hass=${this.hass}
            .grants=${V}
            .people=${this.house.value?.people??[]}
          ></tars-trust>
        </div>`)}renderVoice(C,V){let{samples:L}=C,r=L.filter(A=>A.confirmed).length,e=A=>i`<ul class="list">
        ${A.map(m=>this.renderSample(C,m))}
      </ul>`,o=C.name?C.can_be_trusted?"It can be trusted with a door.":"Tick three samples that are really theirs before trusting it with a door.":"Listen, then say whose it is.",t=()=>confirm(`Forget ${z1(C)}, with every sample?`)&&this.change("forget_voice",C);return i`<section class="card" aria-label=${z1(C)}>
      <div>
        <h2>${z1(C)}</h2>
        <p class="soft">Samples: ${L.length}, of which ${r} confirmed. ${o}</p>
      </div>
      <div>
        ${e(L.slice(0,Q1))}
        ${L.length>Q1?i`<details>
                <summary>${L.length-Q1} more</summary>
                ${e(L.slice(Q1))}
              </details>`:a}
      </div>
      <form
        class="row wrap"
        @submit=${A=>this.file(C,D(A).whose??"")}
      >
        <label style="flex-basis: 140px"
          >${C.name?"It is really":"This is"}
          <select name="whose" required>
            <option value="">Choose</option>
            <optgroup label="A person">
              ${this.house.value?.people.filter(A=>A.entity_id!==C.voice).map(A=>i`<option value=${A.entity_id}>${A.name}</option>`)}
            </optgroup>
            <optgroup label="The same as, to merge them">
              ${V.filter(A=>A!==C&&!A.name).map(A=>i`<option value=${A.voice}>${z1(A)}</option>`)}
            </optgroup>
          </select>
        </label>
        <button class=${C.name?"":"main"}>Save</button>
        <button type="button" class="bad" @click=${t}>Forget</button>
      </form>
    </section>`}renderSample(C,V){let L=V.words??"(The words are no longer kept)",r=e=>()=>this.change(e,C,{samples:[V.id]});return i`<li class="row">
      ${B(y1,`Play: ${L}`,()=>this.attempt(()=>this.play(V)))}
      <div class="grow">
        <p>${L}</p>
        <p class="soft">
          ${V.room} · ${V1(this.hass,V.heard)}${V.confirmed?" \xB7 Confirmed":""}
        </p>
      </div>
      ${C.name&&!V.confirmed?B(E2,`Confirm: ${L}`,r("confirm_voice")):a}
      ${B(W2,`Forget: ${L}`,r("forget_voice"))}
    </li>`}async play(C){let V=await this.hass.fetchWithAuth(`/api/tars/clip/${C.id}`);if(!V.ok)throw new Error("That sound was deleted with its conversation. Try a newer sample.");URL.revokeObjectURL(this.player.src),this.player.src=URL.createObjectURL(await V.blob()),await this.player.play()}file(C,V){return V.startsWith("person.")?this.change("name_voice",C,{person:V}):this.change("merge_voices",C,{into:V})}change(C,{voice:V},L={}){return this.attempt(()=>T(this.hass,C,{voice:V,...L}))}};g1.styles=[g,c`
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
    `],g1=p([Z("tars-people")],g1)});var N3,_3,p2,r3,m2,G,e3=n(()=>{"use strict";f();w();L1();H1();N();N3=["reminder","timer","alarm","message"],_3=["daily","weekdays","weekends","weekly","monthly","yearly"],p2="same",r3="never",m2=36e5,G=class extends u{constructor(){super(...arguments);this.chosenKind="reminder";this.isSaving=!1;this.nextHour=Math.ceil((Date.now()+m2/6)/m2)*m2}get kind(){return this.item?.kind??this.chosenKind}get shownDue(){return this.kind==="message"&&!this.item?.due?"":G1(this.hass,new Date(this.item?.due??this.nextHour))}firstUpdated(){this.renderRoot.querySelector("input, select")?.focus()}render(){let{item:C,kind:V}=this,L=V==="timer"||V==="alarm";return i`<form
      class="stack"
      aria-label=${C?"Edit":"New"}
      @submit=${this.save}
      @keydown=${this.onKey}
    >
      <div class="row wrap">
        ${C?a:i`<label
                >Kind
                <select
                  @change=${r=>this.chosenKind=r.target.value}
                >
                  ${N3.map(r=>i`<option value=${r}>${b(r)}</option>`)}
                </select>
              </label>`}
        ${V==="command"?a:i`<label style="flex: 3 1 220px"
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
      ${C?a:i`<div class="row wrap">${this.renderWhom(L)}</div>`}
      ${this.alert()}
      <div class="row">
        <button class="main" ?disabled=${this.isSaving}>${C?"Save":"Set"}</button>
        <button type="button" @click=${this.close}>Close</button>
      </div>
    </form>`}renderLength(){return i`<label
      >${this.item?"Minutes from now, to change it":"Minutes"}
      <input
        name="minutes"
        type="number"
        inputmode="decimal"
        min="0.01"
        step="any"
        ?required=${!this.item}
      />
    </label>`}renderTime(){let C=this.kind==="message";return i`<label style="flex: 2 1 220px"
        >${C?"When; if empty, when they are next heard":"When"}
        <input name="due" type="datetime-local" ?required=${!C} .value=${this.shownDue} />
      </label>
      <label
        >Repeat
        <select name="repeat">
          ${this.item?.repeat?i`<option value=${p2} selected>As it does now</option>`:a}
          <option value=${r3}>Never</option>
          ${_3.map(V=>i`<option value=${V}>${b(V)}</option>`)}
        </select>
      </label>`}renderWhom(C){let V=(L=[])=>L.map(r=>i`<option value=${r.entity_id}>${r.name}</option>`);return i`${C?a:i`<label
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
      </label>`}async save(C){let{text:V,minutes:L,due:r,repeat:e,person:o,entity_id:t}=D(C),A=this.item&&r===this.shownDue&&e===(this.item.repeat?p2:r3),m=r&&!A?U5(this.hass,r).toISOString():void 0,d={...this.item?{id:this.item.id}:{kind:this.kind},text:V,due:m,repeat:m&&e!==p2?e:void 0,delay:L?Math.max(1,Math.round(Number(L)*60)):void 0,person:o||void 0,entity_id:t||void 0};this.isSaving=!0,await this.attempt(()=>T(this.hass,this.item?"edit_reminder":"add_reminder",d))&&this.close(),this.isSaving=!1}onKey(C){C.key==="Escape"&&this.close()}close(){this.dispatchEvent(new Event("closed"))}};p([x({attribute:!1})],G.prototype,"item",2),p([x({attribute:!1})],G.prototype,"house",2),p([S()],G.prototype,"chosenKind",2),p([S()],G.prototype,"isSaving",2),G=p([Z("tars-item-form")],G)});function q1({status:M,kind:H}){return M==="due"?"Due now":M==="missed"?"Missed":["scheduled","paused","held"].includes(M)?H==="timer"?"Timers":"Coming up":"Earlier"}var I3,U3,G3,K1,Q3,r1,n2=n(()=>{"use strict";o1();f();w();U1();L1();H1();U();N();e3();I3={timer:Y2,alarm:B2,message:z2,announcement:R2,command:G2},U3={keyword:"with a keyword",voice:"by voice",text:"by typing",action:"with a button or an automation"},G3=["Due now","Timers","Missed","Coming up","Earlier"],K1="new",Q3=5;r1=class extends u{constructor(){super(...arguments);this.brief=!1;this.editing="";this.house=new h(this,()=>this.hass.callWS({type:"tars/house"}));this.agenda=new h(this,async()=>({...await this.hass.callWS({type:"tars/reminders"}),fetchedMs:performance.now()}),"reminders");this.ticking=new n1(this,500,()=>{this.agenda.value?.items.some(C=>q1(C)==="Timers")&&this.redraw()})}render(){return i`<section class="card">
      <div class="row">
        <h2 class="grow">Reminders</h2>
        <button class="main" id=${K1} @click=${()=>this.editing=K1}>New</button>
      </div>
      ${this.editing===K1?this.renderForm():a} ${this.alert()}
      ${this.agenda.render(C=>this.renderGroups(C))}
    </section>`}renderGroups({items:C,more:V}){let L=G3.filter(r=>!this.brief||r!=="Earlier").map(r=>[r,C.filter(e=>q1(e)===r)]).filter(([,r])=>r.length);return L.length?L.map(([r,e])=>{let o=this.brief?e.slice(0,Q3):e,t=e.length-o.length+(r==="Coming up"?V:0);return i`<section aria-label=${r}>
        <h3>${r}</h3>
        <ul class="list">
          ${m1(o,A=>A.id,A=>i`<li>
                ${this.editing===A.id?this.renderForm(A):this.renderItem(A)}
              </li>`)}
        </ul>
        ${t?i`<p class="soft">And ${t} more, on TARS's calendar.</p>`:a}
      </section>`}):i`<p class="empty">
        Nothing is set. Press New, or say “remind me at six to call home”.
      </p>`}renderForm(C){return i`<tars-item-form
      .hass=${this.hass}
      .house=${this.house.value}
      .item=${C}
      @closed=${this.closeForm}
    ></tars-item-form>`}renderItem(C){let V=C.text?b(C.text):b(C.kind),L=q1(C)==="Timers",r=C.status==="paused"?0:(performance.now()-(this.agenda.value?.fetchedMs??0))/1e3,e=C.left_s-r;return i`<div class="row wrap">
        ${R(I3[C.kind]??F2)}
        <div class="words">
          ${L?i`<p class="left" role="timer">${G5(e)}</p>`:a}
          <p>${V}</p>
          <p class="soft">${this.facts(C).filter(Boolean).join(" \xB7 ")}</p>
        </div>
        <div class="row buttons">${this.renderButtons(C,V)}</div>
      </div>
      ${L?i`<progress aria-hidden="true" max=${C.length_s??1} value=${e}></progress>`:a}`}facts(C){let{hass:V}=this,{acknowledged:L}=C;return[{paused:"Paused",held:"When next heard",failed:"Failed"}[C.status],C.due&&b(V1(V,C.due)),C.repeats&&`Repeats ${C.repeats.replace(/, starting .*| at .*/,"")}`,C.person&&`For ${F(V,C.person)}`,C.speakers.map(e=>F(V,e)).join(", "),L&&`Acknowledged ${L.by?`by ${F(V,L.by)} `:""}${U3[L.how]??""}, ${V1(V,L.at)}`]}renderButtons(C,V){let L=(t,A={})=>()=>this.attempt(()=>T(this.hass,t,{id:C.id,...A})),r=q1(C);if(r==="Earlier")return a;if(r==="Due now"||r==="Missed")return i`${C.kind==="command"?a:i`<button aria-label="Snooze: ${V}" @click=${L("snooze")}>Snooze</button>`}
        <button class="main" aria-label="Got it: ${V}" @click=${L("acknowledge")}>
          Got it
        </button>`;let e=C.status==="paused",o=()=>(!C.repeat||confirm(`Cancel \u201C${V}\u201D and all its repeats?`))&&L("cancel_reminder")();return[r==="Timers"?B(e?y1:K2,`${e?"Resume":"Pause"}: ${V}`,L("edit_reminder",{paused:!e})):a,B(q2,`Edit: ${V}`,()=>this.editing=C.id),B($2,`Cancel: ${V}`,o)]}closeForm(){this.editing="",this.shadowRoot?.getElementById(K1)?.focus()}};r1.styles=[g,c`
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
      progress {
        display: block;
        width: 100%;
        height: 8px;
        margin-top: 6px;
        accent-color: var(--primary-color);
      }
    `],p([x({type:Boolean})],r1.prototype,"brief",2),p([S()],r1.prototype,"editing",2),r1=p([Z("tars-reminders")],r1)});function v2(M){return i`<span
    class="row ${M?"good":"bad"}"
    role="img"
    aria-label=${M?"Well":"Not well"}
  >
    ${R(M?D2:P2)}
  </span>`}var z3,K3,e1,t3=n(()=>{"use strict";o1();f();w();L1();U();N();z3="/config/integrations/integration/tars",K3={none:"all is well",minor:"a minor incident",major:"a major incident",critical:"an outage"};e1=class extends u{constructor(){super(...arguments);this.isChecking=!1;this.status=new h(this,()=>this.hass.callWS({type:"tars/status"}),"status");this.pages=new h(this,()=>this.hass.callWS({type:"tars/status_pages"}));this.heartbeat=new n1(this,2e3,this.status.refresh)}render(){return i`<div class="stack">
      <section class="card">
        <div class="row">
          <h2 class="grow">Check</h2>
          <button class="main" @click=${this.check}>
            ${this.isChecking?"Checking\u2026":"Run check"}
          </button>
        </div>
        ${this.alert()}
        <div role="status">
          ${this.findings?i`<ul class="list">
                  ${this.findings.map(C=>this.renderFinding(C))}
                </ul>`:i`<p class="soft">
                  Tries the keys, models, voice, microphones, devices and disk.
                </p>`}
        </div>
      </section>
      ${this.status.render(({satellites:C,services:V})=>i`
          ${this.renderCard("Satellites",C.map(L=>this.renderSatellite(L)),"None is paired.","Add a satellite")}
          ${this.renderCard("Services",V.map(L=>this.renderService(L)),"None is set up.","Choose speech and a model")}
        `)}
    </div>`}renderCard(C,V,L,r){return i`<section class="card" aria-label=${C}>
      <h2>${C}</h2>
      ${V.length?i`<ul class="list">
              ${V}
            </ul>`:i`<p class="empty">${L} <a href=${z3}>${r}</a>.</p>`}
    </section>`}renderFinding({subject:C,found:V,fix:L}){return i`<li class="row">
      ${v2(!L)}
      <div>
        <p><b>${C}.</b> ${V}</p>
        ${L?i`<p class="soft">${L}</p>`:a}
      </div>
    </li>`}renderSatellite(C){let{heartbeat_s:V,connected:L}=C,r=[L?"Connected":"Not connected. Check its power and network",V!==null&&`heartbeat ${k(this.hass,Math.round(V),"second")} ago`,L&&`wakes to \u201C${C.wake_word}\u201D`,L&&(C.voiceprints?"knows voices":"everyone is a guest"),L&&`version ${C.software}`];return i`<li>
      <div class="row">
        ${v2(L)}
        <div>
          <h3>${C.name}</h3>
          <p class="soft">${r.filter(Boolean).join(" \xB7 ")}</p>
        </div>
      </div>
      ${C.vitals?this.renderVitals(C.vitals,C.muted):a}
    </li>`}renderVitals(C,V){let{hass:L}=this,{level_db:r,temperature_c:e}=C,o=L.config.unit_system.temperature==="\xB0F",t={Microphone:V||r===null?"Muted":i`${r} dB<meter aria-hidden="true" min="-90" max="0" value=${r}></meter>`,Processor:k(L,C.cpu_percent,"percent"),Memory:k(L,C.memory_percent,"percent"),Temperature:e===null?"No sensor":o?k(L,e*1.8+32,"fahrenheit"):k(L,e,"celsius"),"Free disk":k(L,C.disk_free_mb/1e3,"gigabyte")};return i`<dl>
      ${Object.entries(t).map(([A,m])=>i`<div>
            <dt>${A}</dt>
            <dd>${m}</dd>
          </div>`)}
    </dl>`}renderService({name:C,job:V,model:L,has_key:r,in_use:e,trouble:o,retry_s:t}){let A=this.pages.value?.[C.toLowerCase()],m=[b(V),L,r?o==="key refused"?"key refused":"key set":"no key",!o&&(e?"in use":"standing by")];return i`<li class="row">
      ${v2(!o)}
      <div>
        <h3>${C}</h3>
        <p class="soft">${m.filter(Boolean).join(" \xB7 ")}</p>
        ${o?i`<p class="bad">
                ${b(o)}. Skipped for ${k(this.hass,Math.ceil(t),"second")}
                more.
              </p>`:a}
        ${A?i`<p class="soft">
                <a href=${A.url} target="_blank" rel="noreferrer">Its status page</a>
                ${A.indicator?`reports ${K3[A.indicator]}`:"cannot be read"}.
              </p>`:a}
      </div>
    </li>`}async check(){this.isChecking||(this.isChecking=!0,this.pages.refresh(),await this.attempt(async()=>this.findings=await this.hass.callWS({type:"tars/check"})),this.isChecking=!1)}};e1.styles=[g,c`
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
    `],p([S()],e1.prototype,"findings",2),p([S()],e1.prototype,"isChecking",2),e1=p([Z("tars-status")],e1)});var i3,j1,l2,q3,x2,j3,t1,o3=n(()=>{"use strict";f();w();i3=1500,j1=6,l2=1.6,q3=50,x2={asleep:[130,165,200,.75,.012,0],listening:[40,225,255,1,.025,.02],thinking:[255,196,60,1,.09,.01],speaking:[40,225,255,1,.03,.06]},j3=Array.from({length:i3},(M,H)=>{let C=1-2*(H+.5)/i3;return{y:C,ring:Math.sqrt(1-C*C),angle:H*2.399963,from:Math.random()*2.5}}),t1=class extends y{constructor(){super(...arguments);this.mood="asleep";this.look=[...x2.asleep];this.turned=0;this.ageS=0;this.lastMs=0;this.frame=0;this.isInView=!1;this.stillness=matchMedia("(prefers-reduced-motion: reduce)");this.resume=()=>{cancelAnimationFrame(this.frame),this.isInView&&!document.hidden&&(this.frame=requestAnimationFrame(this.step))};this.sizes=new ResizeObserver(this.resume);this.views=new IntersectionObserver(C=>{this.isInView=C.at(-1)?.isIntersecting??!1,this.resume()});this.step=C=>{if(this.stillness.matches){[this.look,this.ageS]=[x2[this.mood],l2],this.draw(0);return}if(this.frame=requestAnimationFrame(this.step),this.mood==="asleep"&&this.ageS>l2&&C-this.lastMs<q3)return;let L=Math.min(.1,(C-this.lastMs)/1e3),r=1-Math.exp(-L*7);this.look=x2[this.mood].map((e,o)=>this.look[o]+(e-this.look[o])*r),this.turned+=L*this.look[4]*2*Math.PI,this.ageS+=L,this.lastMs=C,this.draw(this.look[5])}}connectedCallback(){super.connectedCallback(),this.sizes.observe(this),this.views.observe(this),document.addEventListener("visibilitychange",this.resume),this.stillness.addEventListener("change",this.resume)}disconnectedCallback(){super.disconnectedCallback(),this.sizes.disconnect(),this.views.disconnect(),document.removeEventListener("visibilitychange",this.resume),this.stillness.removeEventListener("change",this.resume),this.isInView=!1,this.resume()}render(){return i`<canvas role="img" aria-label="TARS is ${this.mood}"></canvas>`}updated(){this.resume()}draw(C){let V=this.canvas?.getContext("2d");if(!V)return;let{canvas:L}=V,r=Math.min(devicePixelRatio,2),[e,o]=[Math.round(this.clientWidth*r),Math.round(this.clientHeight*r)];(L.width!==e||L.height!==o)&&Object.assign(L,{width:e,height:o}),V.clearRect(0,0,e,o);let t=Math.min(e,o)*.42,A=(1-Math.min(1,this.ageS/l2))**3,m=Array.from({length:j1},()=>new Path2D);for(let{y:O,ring:_,angle:z,from:l3}of j3){let[S2,u2]=[_*Math.cos(z+this.turned),_*Math.sin(z+this.turned)],x3=Math.sin(O*6+this.ageS*7)*Math.cos(S2*4-this.ageS*4),c2=t*(1+C*x3+A*l3),h2=(u2*.955+O*.296+1)/2,O2=Math.max(.75,t/130)*(.5+.8*h2),[f2,g2]=[e/2+S2*c2,o/2-(O*.955-u2*.296)*c2],k2=m[Math.min(j1-1,Math.floor(h2*j1))];k2.moveTo(f2+O2,g2),k2.arc(f2,g2,O2,0,2*Math.PI)}let[d,l,v,s]=this.look;m.forEach((O,_)=>{let z=s*(.18+.82*_/(j1-1))*(1-A);V.fillStyle=`rgb(${d} ${l} ${v} / ${z})`,V.fill(O)})}};t1.styles=c`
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
  `,p([x({reflect:!0})],t1.prototype,"mood",2),p([N1("canvas")],t1.prototype,"canvas",2),t1=p([Z("tars-sphere")],t1)});var X3,X1,A3=n(()=>{"use strict";X3=`registerProcessor("tars-capture", class extends AudioWorkletProcessor {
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
});`,X1=class{constructor(H,C,V){this.hass=H;this.show=C;this.onEnd=V;this.audio=new AudioContext;this.playing=new Set;this.channel=0;this.session=0;this.lastClip=0;this.playedUntil=0;this.isListening=!1;this.isOver=!1;this.stop=()=>{this.hass.connection.removeEventListener("disconnected",this.stop),this.microphone?.getTracks().forEach(H=>H.stop()),this.unsubscribe?.().catch(()=>{}),this.unsubscribe=void 0,this.isOver||(this.isOver=!0,this.audio.close(),this.onEnd())}}async start(){try{await this.openMicrophone(),this.isOver||(this.hass.connection.addEventListener("disconnected",this.stop),this.unsubscribe=await this.hass.connection.subscribeMessage(H=>this.take(H),{type:"tars/talk"},{resubscribe:!1}))}catch(H){throw this.stop(),H}this.isOver&&this.stop()}async openMicrophone(){if(!isSecureContext)throw new Error("A browser gives its microphone only to an https address. Use one, or type.");try{this.microphone=await navigator.mediaDevices.getUserMedia({audio:{channelCount:1}})}catch{throw new Error("No microphone can be used. Allow it in this site's settings, or type.")}if(this.isOver)return;let H=URL.createObjectURL(new Blob([X3],{type:"text/javascript"}));await this.audio.audioWorklet.addModule(H),URL.revokeObjectURL(H);let C=new AudioWorkletNode(this.audio,"tars-capture");C.port.onmessage=({data:V})=>{if(!this.isListening)return;let L=Uint8Array.of(this.channel,...new Uint8Array(V.buffer));this.hass.connection.socket?.send(L)},this.audio.createMediaStreamSource(this.microphone).connect(C).connect(this.audio.destination)}take(H){this.isOver||("channel"in H?[this.channel,this.session]=[H.channel,H.session]:"listen"in H?this.isListening=H.listen:"pcm"in H?this.play(H.clip,H.rate,H.pcm):"end"in H?this.reportWhenReached(H.end,!0):"hush"in H?(this.playing.forEach(C=>C.stop()),this.playedUntil=0):(this.show(H),H.phase==="idle"&&this.stop()))}play(H,C,V){let L=new Int16Array(Uint8Array.from(atob(V),o=>o.charCodeAt(0)).buffer);if(!L.length)return;let r=this.audio.createBuffer(1,L.length,C);r.copyToChannel(Float32Array.from(L,o=>o/32768),0),this.playedUntil=Math.max(this.playedUntil,this.audio.currentTime+.02),H!==this.lastClip&&this.reportWhenReached(this.lastClip=H,!1);let e=new AudioBufferSourceNode(this.audio,{buffer:r});e.connect(this.audio.destination),e.onended=()=>this.playing.delete(e),e.start(this.playedUntil),this.playing.add(e),this.playedUntil+=r.duration}reportWhenReached(H,C){setTimeout(()=>{let V={type:"tars/talk/report",session:this.session,clip:H,over:C};this.isOver||this.hass.callWS(V).catch(this.stop)},(this.playedUntil-this.audio.currentTime)*1e3)}}});var Z2,a3,Y3,P,s2=n(()=>{"use strict";o1();f();w();U();N();o3();A3();Z2={phase:"idle",heard:"",said:""},a3="tars-room",Y3={listening:"listening",awaiting_follow_up:"listening",thinking:"thinking",automation:"thinking",speaking:"speaking"},P=class extends u{constructor(){super(...arguments);this.brief=!1;this.entity="";this.chosen=localStorage.getItem(a3)??"";this.face=Z2;this.fillsScreen=!1;this.house=new h(this,()=>this.hass.callWS({type:"tars/house"}))}disconnectedCallback(){super.disconnectedCallback(),this.voice?.stop(),this.following?.stop(),this.following=void 0}get room(){let C=this.brief?this.entity:this.chosen;return this.house.value?.rooms.find(V=>V.entity_id===C)}render(){return this.house.render(C=>{let{heard:V,said:L,phase:r}=this.face,e=this.brief&&this.entity&&!this.room,o=this.room?`Say the wake word in ${this.room.name}.`:"Type, or press the microphone.";return i`
        <section
          class="stage ${this.fillsScreen?"filling":""}"
          aria-label="Face"
          @fullscreenchange=${()=>this.fillsScreen=!!document.fullscreenElement}
        >
          <div class="row">
            ${this.brief||!C.rooms.length?i`<span></span>`:this.renderRooms(C)}
            ${B(this.fillsScreen?I2:_2,this.fillsScreen?"Leave full screen":"Fill the screen",()=>this.toggleScreen())}
          </div>
          <tars-sphere .mood=${Y3[r]??"asleep"}></tars-sphere>
          <div class="caption" aria-live="polite" tabindex="0">
            <p class="heard">${V||(L||r!=="idle"?"":o)}</p>
            <p class="said">${L}</p>
          </div>
        </section>
        ${e?i`<p class="alert">${this.entity} is no TARS satellite. Edit this card.</p>`:a}
        ${this.alert()} ${this.room?a:this.renderInput()}
      `})}renderRooms(C){return i`<select aria-label="Room to follow" @change=${this.choose}>
      <option value="">This browser</option>
      ${C.rooms.map(V=>i`<option value=${V.entity_id} ?selected=${V===this.room}>
            ${V.name}
          </option>`)}
    </select>`}renderInput(){return i`<form class="row" @submit=${this.send}>
      <input
        class="grow"
        name="text"
        aria-label="Ask TARS"
        placeholder="Ask TARS"
        autocomplete="off"
        enterkeyhint="send"
      />
      <button class="round" aria-label="Send">${R(j2)}</button>
      <button
        type="button"
        class="round main"
        aria-label=${this.voice?"Stop":"Talk"}
        @click=${this.toggleVoice}
      >
        ${R(this.voice?X2:k1)}
      </button>
    </form>`}updated(){super.updated();let[C,V]=[this.house.value,this.room?.id??""];if(!C||!this.isConnected||this.following?.house===C&&this.following.room===V)return;this.following?.stop();let L=V?this.hass.connection.subscribeMessage(e=>this.face=e,{type:"tars/follow",room:V},{resubscribe:!1}):void 0,r=()=>{L?.then(e=>e()).catch(()=>{})};this.following={house:C,room:V,stop:r},L&&this.attempt(()=>L)}choose(C){this.voice?.stop(),this.chosen=C.target.value,this.face=Z2,localStorage.setItem(a3,this.chosen)}toggleScreen(){this.fillsScreen=!this.fillsScreen,document.fullscreenElement?document.exitFullscreen():this.fillsScreen&&document.fullscreenEnabled&&this.stage.requestFullscreen()}async send(C){let V=C.currentTarget,L=D(C).text?.trim();if(!L)return;this.voice?.stop(),this.face={phase:"thinking",heard:L,said:""},V.reset(),await this.attempt(async()=>{let e=await this.hass.callWS({type:"conversation/process",agent_id:this.house.value?.agent,conversation_id:this.conversationId,language:"en",text:L});this.conversationId=e.conversation_id,this.face={phase:"idle",heard:L,said:e.response.speech.plain?.speech??""}})||(this.face=Z2,V.elements.namedItem("text").value||=L)}async toggleVoice(){if(this.voice)return this.voice.stop();let C=new X1(this.hass,V=>this.face=V,()=>[this.voice,this.face]=[void 0,{...this.face,phase:"idle"}]);this.voice=C,await this.attempt(()=>C.start())}};P.styles=[g,c`
      :host {
        display: flex;
        flex-direction: column;
        gap: 12px;
        height: 100%;
        min-height: 460px;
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
        min-height: 160px;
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
    `],p([x({type:Boolean})],P.prototype,"brief",2),p([x()],P.prototype,"entity",2),p([S()],P.prototype,"chosen",2),p([S()],P.prototype,"face",2),p([S()],P.prototype,"voice",2),p([S()],P.prototype,"fillsScreen",2),p([N1(".stage")],P.prototype,"stage",2),P=p([Z("tars-talk")],P)});var p3={};b2(p3,{Panel:()=>Q});var d3,Q,m3=n(()=>{"use strict";o1();f();w();B5();V3();M3();n2();t3();U();s2();N();d3=[{path:"talk",title:"Talk",icon:k1,tag:d1`tars-talk`},{path:"conversations",title:"Conversations",icon:N2,tag:d1`tars-conversations`},{path:"reminders",title:"Reminders",icon:T2,tag:d1`tars-reminders`},{path:"people",title:"People",icon:w2,tag:d1`tars-people`,forAdmins:!0},{path:"status",title:"Status",icon:U2,tag:d1`tars-status`,forAdmins:!0}],Q=class extends u{constructor(){super(...arguments);this.narrow=!1;this.route={prefix:"/tars",path:""};this.followsStates=!0}render(){let C=d3.filter(r=>this.hass.user.is_admin||!r.forAdmins),V=C.find(({path:r})=>this.route.path===`/${r}`)??d3[0],L=this.narrow||this.hass.dockedSidebar==="always_hidden";return i`
      <header>
        ${L?B(Q2,"Sidebar",()=>this.toggleMenu()):a}
        <h1>TARS</h1>
      </header>
      <nav aria-label="TARS">
        ${C.map(r=>i`<a
              href="${this.route.prefix}/${r.path}"
              aria-current=${r===V?"page":"false"}
            >
              ${R(r.icon)}${r.title}
            </a>`)}
      </nav>
      <main>${b5`<${V.tag} .hass=${this.hass}></${V.tag}>`}</main>
    `}toggleMenu(){this.dispatchEvent(new Event("hass-toggle-menu",{bubbles:!0,composed:!0}))}};Q.styles=[g,c`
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
    `],p([x({type:Boolean,reflect:!0})],Q.prototype,"narrow",2),p([x({attribute:!1})],Q.prototype,"route",2),Q=p([Z("tars-panel")],Q)});var n3={};b2(n3,{FaceCard:()=>i1,RemindersCard:()=>l1});var l1,i1,J3,v3=n(()=>{"use strict";f();w();n2();s2();l1=class extends y{setConfig(){}getCardSize(){return 4}render(){return i`<tars-reminders brief .hass=${this.hass}></tars-reminders>`}};p([x({attribute:!1})],l1.prototype,"hass",2),l1=p([Z("tars-reminders-card")],l1);i1=class extends y{constructor(){super(...arguments);this.entity=""}static getConfigForm(){return{schema:[{name:"entity",selector:{entity:{domain:"assist_satellite",integration:"tars"}}}]}}setConfig(C){this.entity=C.entity??""}getCardSize(){return 7}render(){return i`<tars-talk brief .entity=${this.entity} .hass=${this.hass}></tars-talk>`}};p([x({attribute:!1})],i1.prototype,"hass",2),p([S()],i1.prototype,"entity",2),i1=p([Z("tars-face-card")],i1);J3=window.customCards??=[];J3.push({type:"tars-reminders-card",name:"TARS reminders",description:"Timers, and what is due."},{type:"tars-face-card",name:"TARS face",description:"Follow a room, or talk to TARS."})});await customElements.whenDefined("home-assistant");await Promise.all([Promise.resolve().then(()=>(m3(),p3)),Promise.resolve().then(()=>(v3(),n3))]);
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
